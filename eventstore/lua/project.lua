-- Replaces a game's projections, unless its log has moved on. After ARGV[10] come pairs of seq and snapshot.
-- Of an archived game's projections, only the listing and the players' card are here.
local replace_snapshots = ARGV[10] == '1'

check_projections()
for index = 11, #ARGV, 2 do whole(ARGV[index]) end
if not head_is_as_expected() then return 0 end

if not archived then
  if replace_snapshots then write('DEL', snapshots) end
  for index = 11, #ARGV, 2 do write('ZADD', snapshots, ARGV[index], ARGV[index + 1]) end
  set_deadline()
end
set_listing()
post_news()
return commit()
