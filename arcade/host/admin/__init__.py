"""`arcade admin`: the operator's commands."""
