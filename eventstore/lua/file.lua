-- Brings a player's lists up to date with one game, and leaves its new notices for each of their webhooks.
-- Repeating it changes nothing, and nor does a letter that has been overtaken.
local player, shelves, changes, filed, deadlines = unpack(KEYS)
local game, seq, places, alerts, last, calls_lane, pending_prefix, caller_prefix = unpack(ARGV)

if redis.call('EXISTS', player) == 0 then return 0 end
local entry = table.concat({seq, places, alerts}, '\n')
local before = redis.call('HGET', filed, game)
local old_seq, old_places, old_alerts = string.match(before or '0\n\n', '(%d+)\n(.*)\n(.*)')
if before == entry or tonumber(old_seq) > tonumber(seq) then return 0 end
-- Of a game that has had its last letter, nothing is kept in `filed`.
local closed = not before and redis.call('ZSCORE', changes, game)
if closed and last == '0' then return 0 end

for place in string.gmatch(old_places, '%S+') do write('ZREM', shelves, place) end
for place in string.gmatch(places, '%S+') do write('ZADD', shelves, 0, place) end
if closed then return commit() end
if last == '1' then write('HDEL', filed, game) else write('HSET', filed, game, entry) end

-- The sequence keeps up with the clock, so that it still rises after a restore.
local time = redis.call('TIME')
local latest = redis.call('ZRANGE', changes, -1, -1, 'WITHSCORES')[2] or 0
local change = string.format('%d', math.max(latest + 1, time[1] * 1000 + math.floor(time[2] / 1000)))
write('ZADD', changes, change, game)
announce(player, change)

for alert, kind in string.gmatch(alerts, '(([^%s:]+):%S*)') do
  local is_news = not string.find(' ' .. old_alerts .. ' ', ' ' .. alert .. ' ', 1, true)
  if is_news and (before or not alert:find(':old$')) then
    for _, field in ipairs(redis.call('HGETALL', player)) do
      local webhook = string.match(field, '^webhook:(%w+)$')
      if webhook then
        write('ZADD', pending_prefix .. webhook, change, game .. ' ' .. kind)
        write('ZADD', deadlines, 'NX', calls_lane, caller_prefix .. webhook)
        announce(deadlines, calls_lane)
      end
    end
  end
end
return commit()
