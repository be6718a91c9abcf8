menu-previous = Previous page
menu-next = Next page
menu-page = Page { $page } of { $pages }
menu-back = Back
