module-says = { $text }
module-command-failed = Ta komenda się nie powiodła. Przyczyna jest w logu serwera.
ledger-module = zmiana przez { $detail }
