"""Results as people see them: in the terminal, as HTML, as tables and as plots."""
