-- The Lua side of the Blueprint suite: programs.lua NAME N prints the result and the median milliseconds.
local programs = {}

function programs.Primes(n)
  local count = 0
  for candidate = 2, n do
    local divisor = 2
    while divisor * divisor <= candidate and candidate % divisor ~= 0 do
      divisor = divisor + 1
    end
    if divisor * divisor > candidate then count = count + 1 end
  end
  return count
end

-- In plain numbers, which is far faster in Lua than a table for each vector.
function programs.Orbit(n)
  local px, py, pz, vx, vy, vz = 1, 0, 0, 0, 1, 0.25
  for _ = 1, n do
    local pull = -0.001 / math.sqrt(px * px + py * py + pz * pz)
    vx, vy, vz = vx + px * pull, vy + py * pull, vz + pz * pull
    px, py, pz = px + vx * 0.001, py + vy * 0.001, pz + vz * 0.001
  end
  return math.floor(px * 1000)
end

function programs.Histogram(n)
  local values, counts, sum = {}, {}, 0
  for i = 0, n - 1 do values[i + 1] = (i * 31) % 1000 end
  for i = 1, 1000 do counts[i] = 0 end
  for i = 1, #values do
    local slot = values[i] + 1
    counts[slot] = counts[slot] + values[i]
  end
  for i = 1, #counts do sum = sum + counts[i] end
  return sum
end

function programs.Strings(n)
  local total = 0
  for i = 1, n do
    local name = string.upper("item " .. i)
    if string.find(name, "77", 1, true) then total = total + #name end
  end
  return total
end

local function fibonacci(n)
  if n < 2 then return n end
  return fibonacci(n - 1) + fibonacci(n - 2)
end
programs.Fibonacci = fibonacci

local Mover = {}
Mover.__index = Mover
function Mover:tick(seconds)
  self.x = self.x + self.speed * seconds
  if self.x > 100 then
    self.x = 0
    self.laps = self.laps + 1
  end
end

local movers = {}
for i = 1, 10000 do movers[i] = setmetatable({ x = 0, speed = i, laps = 0 }, Mover) end

function programs.Ticks(n)
  local before = movers[#movers].laps
  for _ = 1, n do
    for i = 1, #movers do movers[i]:tick(1 / 60) end
  end
  return movers[#movers].laps - before
end

local program, n, times, result = programs[arg[1]], tonumber(arg[2]), {}, nil
program(n)
for round = 1, 9 do
  local start = os.clock()
  result = program(n)
  times[round] = (os.clock() - start) * 1000
end
table.sort(times)
print(string.format("%d %f", result, times[5]))
