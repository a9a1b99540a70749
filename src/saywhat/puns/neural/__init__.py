"""The supervised model: its options, its layers, its training and its folder."""
