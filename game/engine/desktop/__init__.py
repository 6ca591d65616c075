"""What differs from one computer to the next: keyboards, monitors and sound devices."""
