-- Removes a member, unless its score has changed: it has then come up again since it was read.
local member, score = unpack(ARGV)

if tonumber(redis.call('ZSCORE', KEYS[1], member)) ~= tonumber(score) then return 0 end
return redis.call('ZREM', KEYS[1], member)
