-- Sets when a webhook is next called, which is never while it has no notice.
local deadlines, pending = unpack(KEYS)
local caller, due = unpack(ARGV)

if redis.call('EXISTS', pending) == 0 then
  write('ZREM', deadlines, caller)
else
  write('ZADD', deadlines, due, caller)
  announce(deadlines, due)
end
return commit()
