"""What playtests are made of: a local log of attempts, and the file that a tester sends back."""
