"""What every method builds on: tokens, WordNet, SemCor and pretrained encoders."""
