help-island-quests = Shows the island's quests; also repeats the hint, claims rewards or skips a tutorial step.
help-quests = { help-island-quests }
ledger-quest = Quest: { $detail }

quest-title = Quests
quest-dailies = Daily quests
quest-dailies-about = New ones come at midnight UTC, in { $hours } h { $minutes } min. One that is complete waits for its claim.
quest-claim-all = Claim all
quest-claim-all-about = Takes the reward of every completed quest. It hands no items in.
quest-skip = Skip this step
quest-skip-about = Stuck? Go on to the next step. This one still pays when you do it.
quest-none = There is no quest to do now.
quest-next = Next: { $task }
quest-figures = { $have }/{ $need }
quest-bar = { $name }: { $have }/{ $need }
quest-reward = Reward:
quest-points = { $points ->
    [one] { $points } island point
   *[other] { $points } island points
    }
quest-status-done = Completed
quest-status-ready = A reward is waiting!
quest-status-locked = Opens after the quest before it.
quest-status-later = A later step. What you do for it now counts.
quest-status-skipped = Skipped, but it still pays.
quest-click-open = Click to see its quests.
quest-click-claim = Click to claim the reward.
quest-click-hand-in = Click to hand the items in.
quest-click-track = Click to track it.
quest-click-tracked = You are tracking it.
quest-sidebar-hint = Hint: /is quests hint
quest-sidebar-claim = Reward waiting: /is quests

quest-step = Step { $step } of { $steps }, { $name }: { $task }
quest-current = { $name }: { $task }
quest-hint = { $hint }
quest-so-far = So far: { $have }/{ $need }
quest-reached = Quest complete: { $name }! Click here to claim the reward.
quest-done = Completed: { $name } (+{ quest-points })
quest-done-by = { $player } completed: { $name } (+{ quest-points })
quest-tutorial-over = That was the tutorial's last step! Click here for more quests, and for today's dailies.
quest-skipped = Skipped: { $name }. It still pays when you do it.
quest-paid = Reward for { $name }:
quest-paid-bank = Reward for { $name }, in the island bank: { $amount }
quest-had = You have had this reward before. It goes to a teammate who has not, if there is one.
quest-had-daily = You have had today's daily reward already. It goes to a teammate who has not, if there is one.
quest-had-bank = No crystals: the island's owner or founder has had them on another island.

quest-claimed-already = { $name } has been claimed already.
quest-not-open = { $name } is not open now.
quest-unfinished = That quest is not complete yet: { $have }/{ $need }.
quest-lacks-items = You carry only { $have } of the { $need } items. Named, worn and special ones do not count.
quest-gone = That quest no longer exists.
quest-nothing-to-claim = No reward is waiting.
quest-nothing-to-skip = The tutorial has no step left to skip.
