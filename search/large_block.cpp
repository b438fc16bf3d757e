#include "search/large_block.hpp"

#include <new>

namespace gambeta::search {
namespace {

constexpr std::size_t large_page = std::size_t{2} << 20U;
PageAdvice page_advice = nullptr;

}  // namespace

void set_page_advice(PageAdvice advice) { page_advice = advice; }

LargeBlock::LargeBlock(std::size_t bytes) {
  std::size_t room = bytes + large_page;
  void* start = std::calloc(room, 1);
  if (start == nullptr) throw std::bad_alloc();
  memory_.reset(start);
  start_ = std::align(large_page, bytes, start, room);
  if (page_advice != nullptr) page_advice(start_, bytes);
}

}  // namespace gambeta::search
