"""The Lua scripts that make the Redis store's operations atomic."""

# `inbox` lists the waiting keys in order. `inputs` holds their data, and an empty string for each
# consumed key, so that a late duplicate is still recognised. `about` names the owner and channel
# under which the interview is filed, and holds its listing.
PRELUDE = """
local log, inbox, inputs, about, unsettled, active, tombstones = unpack(KEYS)
local prefix, interview = unpack(ARGV, 1, 2)
local deleted = redis.call('SISMEMBER', tombstones, interview) == 1

local function touch(time)
    redis.call('ZADD', active, time, interview)
    local owner = redis.call('HGET', about, 'owner')
    if owner then redis.call('ZADD', prefix .. ':owned:' .. owner, time, interview) end
end
local function list(owner, listing)
    redis.call('HSET', about, 'owner', owner, 'listing', listing)
    local time = redis.call('ZSCORE', active, interview)
    if time then touch(time) end
end
local function remember(channel, memory)
    redis.call('HSET', about, 'channel', channel)
    redis.call('HSET', prefix .. ':memory:' .. channel, interview, memory)
end
local function clear()
    local owner, channel = unpack(redis.call('HMGET', about, 'owner', 'channel'))
    if owner then redis.call('ZREM', prefix .. ':owned:' .. owner, interview) end
    if channel then redis.call('HDEL', prefix .. ':memory:' .. channel, interview) end
    redis.call('DEL', log, inbox, inputs, about)
    redis.call('SREM', unsettled, interview)
    redis.call('ZREM', active, interview)
end
local function waiting()
    local found = {}
    for i, key in ipairs(redis.call('LRANGE', inbox, 0, -1)) do
        found[i] = {key, redis.call('HGET', inputs, key) or ''}
    end
    return found
end
"""
PUSH = """
local key, data, time = unpack(ARGV, 3)
if deleted or redis.call('HSETNX', inputs, key, data) == 0 then return 0 end
redis.call('RPUSH', inbox, key)
redis.call('SADD', unsettled, interview)
touch(time)
return 1
"""
# Only an entry of the log files an interview under its owner, so with an owner and no log, the log
# was evicted. An empty entry stands for it, which no reader can take for a new interview.
READ = """
if redis.call('EXISTS', log) == 0 and redis.call('HEXISTS', about, 'owner') == 1 then
    return {{''}, {}, deleted}
end
return {redis.call('LRANGE', log, ARGV[3], -1), waiting(), deleted}
"""
APPEND = """
local position, entry, consumes, owner, listing = unpack(ARGV, 3, 7)
if deleted or redis.call('LLEN', log) ~= tonumber(position) then return 0 end
for i = 8, #ARGV do redis.call('LSET', log, i - #ARGV - 1, ARGV[i]) end
redis.call('RPUSH', log, entry)
if redis.call('LREM', inbox, 1, consumes) == 1 then redis.call('HSET', inputs, consumes, '') end
if owner ~= '' then list(owner, listing) end
return 1
"""
SETTLE = """
if redis.call('LLEN', log) == tonumber(ARGV[3]) and redis.call('LLEN', inbox) == 0 then
    redis.call('SREM', unsettled, interview)
end
"""
REMEMBER = "if not deleted then remember(unpack(ARGV, 3)) end"
DELETE = """
local idle_since, time = tonumber(ARGV[3]), redis.call('ZSCORE', active, interview)
if idle_since and time and tonumber(time) >= idle_since then return 0 end
clear()
return redis.call('SADD', tombstones, interview)
"""
DUMP = """
local time = redis.call('ZSCORE', active, interview)
if not time then return false end
local owner, listing, channel = unpack(redis.call('HMGET', about, 'owner', 'listing', 'channel'))
return {
    redis.call('LRANGE', log, 0, -1), waiting(), redis.call('HKEYS', inputs),
    redis.call('SISMEMBER', unsettled, interview), time, {owner, listing},
    {channel, channel and redis.call('HGET', prefix .. ':memory:' .. channel, interview)},
}
"""
# After the sizes of what it replaces, and the time, come steps: each a name and two values.
RESTORE = """
local entries, keys, time = tonumber(ARGV[3]), tonumber(ARGV[4]), ARGV[5]
if deleted or redis.call('LLEN', log) ~= entries or redis.call('HLEN', inputs) ~= keys then
    return 0
end
clear()
local steps = {
    entry = function(data) redis.call('RPUSH', log, data) end,
    consumed = function(key) redis.call('HSET', inputs, key, '') end,
    waiting = function(key, data)
        redis.call('HSET', inputs, key, data)
        redis.call('RPUSH', inbox, key)
    end,
    unsettled = function() redis.call('SADD', unsettled, interview) end,
    listing = list,
    memory = remember,
}
touch(time)
for i = 6, #ARGV, 3 do steps[ARGV[i]](ARGV[i + 1], ARGV[i + 2]) end
return 1
"""

# For the ledger. After the fixed arguments come pairs: a counter's name, and a limit or a change.
HOLD = """
local counters, holds, days = unpack(KEYS)
local day, ticket, amount = ARGV[1], ARGV[2], tonumber(ARGV[3])
local held = redis.call('HGET', holds, ticket)
if held then return tonumber(held) end
for i = 4, #ARGV, 2 do
    amount = math.min(amount, ARGV[i + 1] - (redis.call('HGET', counters, ARGV[i]) or 0))
end
if amount <= 0 then return 0 end
for i = 4, #ARGV, 2 do redis.call('HINCRBY', counters, ARGV[i], string.format('%d', amount)) end
redis.call('HSET', holds, ticket, amount)
redis.call('SADD', days, day)
return amount
"""
RELEASE = """
local counters, holds = unpack(KEYS)
if redis.call('HDEL', holds, ARGV[1]) == 0 then return end
for i = 2, #ARGV, 2 do redis.call('HINCRBY', counters, ARGV[i], ARGV[i + 1]) end
"""
RAISE = """
local counters, holds, days = unpack(KEYS)
redis.call('SADD', days, ARGV[1])
for i = 2, #ARGV, 2 do
    local count = redis.call('HGET', counters, ARGV[i])
    if not count or tonumber(count) < tonumber(ARGV[i + 1]) then
        redis.call('HSET', counters, ARGV[i], ARGV[i + 1])
    end
end
"""
