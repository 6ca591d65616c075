"""What every scene builds on."""
