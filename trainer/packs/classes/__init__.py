"""What students hand in, and how a class did."""
