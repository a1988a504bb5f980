-- Gives the milliseconds since it was first asked about this record, or nothing if this is the first time.
local stopwatch = KEYS[1]
local seq, lifetime = unpack(ARGV)

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local timed, start = string.match(redis.call('GET', stopwatch) or '', '(%d+) (%d+)')
if timed == seq then return math.max(0, now - start) end
if timed and tonumber(timed) > tonumber(seq) then return 0 end -- The asker has yet to catch up.
redis.call('SET', stopwatch, string.format('%s %d', seq, now), 'PX', lifetime)
return false
