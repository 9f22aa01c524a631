"""The screens, their widgets and the frame loop that runs them."""
