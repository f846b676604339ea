"""The page as a function of the state. Nothing here changes anything."""
