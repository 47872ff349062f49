"""`speller-ispell`: the command line and the pipe protocol of ispell, for Emacs and other clients."""
