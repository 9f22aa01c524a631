"""`askew check`: the errors that stop a level loading, and warnings of what authors miss."""
