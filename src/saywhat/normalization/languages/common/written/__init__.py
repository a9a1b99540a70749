"""Written forms that several languages share. `rules` takes a language's parts."""
