refusal-items-waiting = Część twoich przedmiotów czeka na miejsce - najpierw zwolnij kilka pól w ekwipunku.
