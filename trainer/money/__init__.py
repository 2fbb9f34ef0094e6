"""What stacks are worth: payouts, ICM, fields and deals."""
