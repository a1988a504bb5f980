-- The start of append.lua, project.lua and erase.lua. Lua has no rollback, so all checks come before any write.
local log, snapshots, deadlines, shelves, listings = KEYS[1], KEYS[2], KEYS[3], KEYS[4], KEYS[5]
local words, erased = KEYS[6], KEYS[7]
local game, head_seq, head_hash, deadline, places, card, players_card, players, erasures = unpack(ARGV, 1, 9)

local NEAR_MILLISECONDS = 2000
local LANE = 1e14 -- As in deadlines.py.
local OUTBOX = '600000000000000' -- Likewise.
local HASH_IN_TOMBSTONE = 21 -- As in archive/objects.py.

local function whole(text)
  assert(string.match(text, '^%d+$') and #text < 16, 'not a whole number')
  return tonumber(text)
end

local function expect_type(key, wanted)
  local found = redis.call('TYPE', key).ok
  assert(found == wanted or found == 'none', 'a key of another type is in the way')
end

local function check_projections()
  whole(head_seq)
  if deadline ~= '' then whole(deadline) end
  expect_type(deadlines, 'zset')
  if players_card ~= '' then expect_type(listings, 'hash') end
  if places ~= '' then
    expect_type(shelves, 'zset')
    expect_type(listings, 'hash')
  end
end

local archived = redis.call('TYPE', log).ok == 'string'

-- The number is not enough: after a failover, it can belong to another record.
-- An erasure moves no head, so a writer that has read any words says how many it knew to be erased.
local function head_is_as_expected()
  if erasures ~= '' and redis.call('HLEN', erased) ~= tonumber(erasures) then return false end
  if archived then return redis.call('GET', log):sub(HASH_IN_TOMBSTONE) == head_hash end
  local head = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1]
  if not head then return head_seq == '0' end
  return head[1] == head_seq .. '-0' and head[2][2] == head_hash
end

local function set_deadline()
  if deadline == '' then return write('ZREM', deadlines, game) end
  write('ZADD', deadlines, deadline, game)
  -- Dispatchers find later deadlines by looking; only a near one is worth waking them for.
  if tonumber(deadline) % LANE < redis.call('TIME')[1] * 1000 + 1000 + NEAR_MILLISECONDS then
    announce(deadlines, deadline)
  end
end

-- `places` has a line for each shelf, and is a lone newline for a game that is on none.
-- They are noted, so that the game can be taken off them, unless the last line has no end.
local function set_listing()
  if places == '' then return end
  local filed = 'places:' .. game
  for place in string.gmatch(redis.call('HGET', listings, filed) or '', '[^\n]+') do
    write('ZREM', shelves, place)
  end
  if places == '\n' then return write('HDEL', listings, filed, 'card:' .. game) end
  for place in string.gmatch(places, '[^\n]+') do
    write('ZADD', shelves, 0, place)
  end
  write('HSET', listings, 'card:' .. game, card)
  if places:sub(-1) == '\n' then write('HSET', listings, filed, places) else write('HDEL', listings, filed) end
end

-- Players are in other partitions, so each gets an entry in this one's outbox, due at once.
local function post_news()
  if players_card == '' then return end
  write('HSET', listings, 'players:' .. game, players_card)
  for player in string.gmatch(players, '%S+') do
    write('ZADD', deadlines, OUTBOX, game .. ' ' .. player)
  end
  if players ~= '' then announce(deadlines, OUTBOX) end
end
