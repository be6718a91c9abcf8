refusal-items-waiting = Some of your items are waiting for room - free a few inventory slots first.
