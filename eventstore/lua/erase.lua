-- Leaves only the remains of some words, unless the game has moved on. From ARGV[10] come digest and remains.
check_projections()
if not head_is_as_expected() then return 0 end

for index = 10, #ARGV, 2 do
  write('HSET', erased, ARGV[index], ARGV[index + 1])
  write('HDEL', words, ARGV[index])
end
set_listing()
post_news()
return commit()
