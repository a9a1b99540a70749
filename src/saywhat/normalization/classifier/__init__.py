"""Which kind a token is: its features, the XGBoost cascade, and their training."""
