-- Gives the games that are due, and the next time that any is. A leased game is due again when its lease ends.
local deadlines = KEYS[1]
local lane_start, lane_end, now, lease_end, limit = unpack(ARGV)

local due = redis.call('ZRANGE', deadlines, lane_start, now, 'BYSCORE', 'LIMIT', 0, limit)
for _, game in ipairs(due) do
  redis.call('ZADD', deadlines, lease_end, game)
end
return {due, redis.call('ZRANGE', deadlines, lane_start, lane_end, 'BYSCORE', 'LIMIT', 0, 1, 'WITHSCORES')}
