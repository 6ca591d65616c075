"""What stands round Haggle's board in a trader's run, and the figures on its charms."""
