"""What stacks are worth: payouts, ICM and fields."""
