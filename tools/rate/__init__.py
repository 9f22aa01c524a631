"""How hard a level is for imperfect bots. No figure here comes from a person."""
