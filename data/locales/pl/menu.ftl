menu-previous = Poprzednia strona
menu-next = Następna strona
menu-page = Strona { $page } z { $pages }
menu-back = Wróć
