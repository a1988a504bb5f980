-- Writes are only listed until `commit`, since the user's rights may forbid any one of them.
local writes, announcements = {}, {}

local function write(...)
  if not redis.acl_check_cmd(...) then
    error(redis.error_reply("NOPERM This user has no permissions to run the '" .. ... .. "' command"))
  end
  writes[#writes + 1] = {...}
end

local function announce(channel, message)
  announcements[#announcements + 1] = {channel, message}
end

-- Listeners also look for themselves, so an announcement may fail.
local function commit()
  for _, request in ipairs(writes) do redis.call(unpack(request)) end
  for _, each in ipairs(announcements) do redis.pcall('SPUBLISH', unpack(each)) end
  return 1
end
