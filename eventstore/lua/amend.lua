-- Sets or deletes one field of a player, if it is as the caller last saw it. An absent field is ''.
local player = KEYS[1]
local field, expected, value, most_fields = unpack(ARGV)

local found = redis.call('HGET', player, field) or ''
if found == value then return 1 end
if found ~= expected then return 0 end
if value == '' then return redis.call('HDEL', player, field) end
if found == '' then
  local fields = #redis.call('HGETALL', player) / 2
  if (fields == 0) ~= (field == 'profile') or fields >= tonumber(most_fields) then return 0 end
end
redis.call('HSET', player, field, value)
return 1
