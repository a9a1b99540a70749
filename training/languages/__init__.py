"""For each language beside English, the marked sentences that its model is trained on."""
