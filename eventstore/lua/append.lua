-- Gives 1 if it appended, 0 on a conflict, or else what the idempotency key was first used for.
-- From ARGV[17] come pairs of digest and words.
local RECORDS_PER_KEPT_SNAPSHOT = 100
local once = KEYS[8]
local hash, payload, snapshot, waypoint_seq, waypoint, memory, lifetime = unpack(ARGV, 10, 16)

local function add_snapshot(seq, packed, records_replaced)
  write('ZREMRANGEBYSCORE', snapshots, seq - records_replaced, seq)
  write('ZADD', snapshots, seq, packed)
end

check_projections()
if snapshot ~= '' or waypoint ~= '' then expect_type(snapshots, 'zset') end
if ARGV[17] then expect_type(words, 'hash') end
if once then
  assert(whole(lifetime) > 0, 'not a lifetime')
  local remembered = redis.call('GET', once)
  if remembered then return remembered end
end
if archived or not head_is_as_expected() then return 0 end

local seq = string.format('%d', head_seq + 1)
write('XADD', log, seq .. '-0', 'h', hash, 'r', payload)
for index = 17, #ARGV, 2 do write('HSET', words, ARGV[index], ARGV[index + 1]) end
if once then write('SET', once, memory, 'PX', lifetime) end
if waypoint ~= '' then add_snapshot(whole(waypoint_seq), waypoint, 0) end
if snapshot ~= '' then add_snapshot(head_seq + 1, snapshot, (head_seq + 1) % RECORDS_PER_KEPT_SNAPSHOT) end
set_deadline()
set_listing()
post_news()
announce(log, seq)
return commit()
