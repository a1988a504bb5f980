-- Puts a tombstone in place of an archived log, unless the log has moved on. Its listing stays.
local log, snapshots, deadlines, words = unpack(KEYS)
local game, head_seq, head_hash, tombstone = unpack(ARGV)

if redis.call('TYPE', log).ok == 'string' then
  if redis.call('GET', log) ~= tombstone then return 0 end
else
  local head = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1]
  if not (head and head[1] == head_seq .. '-0' and head[2][2] == head_hash) then return 0 end
  redis.call('SET', log, tombstone)
end
redis.call('DEL', snapshots, words)
redis.call('ZREM', deadlines, game)
return 1
