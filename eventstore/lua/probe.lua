-- Writes nothing, but is refused wherever a write would be. Gives the ACL rules that the user lacks.
local key = KEYS[1]
local log = ARGV[1]

local NEEDED = {
  {'DEL', key}, {'EXISTS', key}, {'GET', key}, {'HDEL', key, 0}, {'HGET', key, 0}, {'HGETALL', key},
  {'HINCRBYFLOAT', key, 0, 0}, {'HSET', key, 0, 0}, {'INCR', key}, {'INCRBY', key, 0}, {'PEXPIRE', key, 0},
  {'PERSIST', key}, {'PING'}, {'SET', key, 0}, {'TIME'}, {'TYPE', key}, {'XADD', log, '*', 0, 0}, {'XRANGE', log, 0, 0},
  {'XREVRANGE', log, 0, 0}, {'ZADD', key, 0, 0}, {'ZCOUNT', key, 0, 0}, {'ZRANGE', key, 0, 0},
  {'ZREM', key, 0}, {'ZREMRANGEBYSCORE', key, 0, 0}, {'ZSCORE', key, 0}, {'GETEX', key},
  {'HLEN', key},
}

local missing = {}
for _, request in ipairs(NEEDED) do
  if not redis.acl_check_cmd(unpack(request)) then table.insert(missing, '+' .. request[1]:lower()) end
end
local announces = true
for _, channel in ipairs({key, log}) do
  announces = announces and redis.acl_check_cmd('SPUBLISH', channel, 0) and redis.acl_check_cmd('SSUBSCRIBE', channel)
end
return {missing, announces and 1 or 0}
