"""The lists, dialogs and bars that several screens share."""
