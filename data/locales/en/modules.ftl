module-says = { $text }
module-command-failed = That command failed. The server's log has the cause.
ledger-module = change by { $detail }
