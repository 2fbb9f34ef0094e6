"""What people type and read: amounts, lists, decoding, cleaning and near misses."""
