"""All sound."""
