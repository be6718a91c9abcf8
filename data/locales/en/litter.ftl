refusal-too-much-litter = Guests have left too much lying about here - pick some up first.
