refusal-too-much-litter = Goście zostawili tu już za dużo rzeczy - najpierw część podnieś.
