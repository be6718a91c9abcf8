help-island-level = Shows your island's points, and what the next level needs.
help-island-value = Shows what the block in your hand is worth.
help-island-value-all = Lists the blocks that give points.
help-island-top = Ranks all islands by their points.
help-sidebar = Hides or shows the sidebar.
help-sidebar-on = Shows the sidebar.
help-sidebar-off = Hides the sidebar.
ledger-level = Reward for level { $detail }

level-title = Island Level
level-name = Level { $level }
level-next = Level { $level } needs { $needed } points: { $points } to go.
level-reward = Reward for level { $level }:
level-no-reward = No reward for you: each level pays a player once.
level-reached = { $island } has reached level { $level }!
level-paid = Level reward in the island bank: { $amount }
level-item-yours = You receive:
level-item-theirs = { $name } receives:
level-top = Ranking
level-top-about = All islands by their points.

points-about-blocks = For the blocks that stand on the island. What it began with, worth { $points }, is taken off.
points-about-quests = For the quests that the island has completed.
points-about-team = { $points } for each member on each day with { $activeMinutes } min of activity on the island. Yours today: { $minutes } min.
points-about-team-done = { $points } for each member on each day with { $activeMinutes } min of activity on the island. You have earned today's.
points-about-helpers = { $minionTier } for each tier of each placed minion, and { $petOwner } for each member with a pet.
points-about-blueprints = For the first crafts of each blueprint's recipes on the island.
points-team-earned = Your activity today has earned the island { value-one }.

value-no-block = Hold a block to see what it is worth, or use /island value all.
value-none = gives no points
value-one = { $points ->
    [one] { $points } point
   *[other] { $points } points
    }
value-stack = { value-one } each, { $total } for all { $count }
value-table = Block Values
value-table-about = The blocks that give points.
value-table-note = A block counts while it stands on the island. Deepslate ores count as their ores, and dyed shulker boxes as the plain one.
value-table-empty = No block gives points

top-title = Island Ranking
top-title-empty = There are no islands yet. Create the first: /island create.
top-own = Your island: #{ $place }

sidebar-title = WYSPA
sidebar-points = Points: { $points }/{ $next }
sidebar-coins = Coins: { $coins }
sidebar-no-island = Create your island:
sidebar-shown = The sidebar is shown.
sidebar-hidden = The sidebar is hidden. /sidebar brings it back.
