"""What a publisher runs. Only the `sreath` command is public; these modules are internal."""
