"""The pieces that screens are made of. Each carries its own CSS."""
