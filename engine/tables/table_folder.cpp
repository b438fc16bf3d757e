#include "engine/tables/table_folder.hpp"

#include <zstd.h>

#include <atomic>
#include <future>
#include <mutex>

#include "engine/core/files.hpp"
#include "engine/system/folders.hpp"
#include "variants/board/bytes.hpp"

namespace gambeta::tables {
namespace {

constexpr std::string_view magic = "GAMBETAT";
constexpr std::uint32_t format_version = 1;
constexpr std::size_t preamble_size = magic.size() + sizeof(format_version);
/// Blocks are unpacked as they are first probed.
constexpr std::size_t block_values = 1 << 17;
constexpr int compression_level = 9;

struct Header {
  std::uint64_t digest;
  std::uint64_t positions;
  Summary summary;
};

std::size_t blocks_for(std::size_t positions) { return (positions + block_values - 1) / block_values; }

/// One Zstandard frame, which ends with a checksum of its contents.
std::string compress(std::string_view bytes, int level) {
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size = ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  frame.resize(size);
  return frame;
}

/// Empty unless the frame is sound, and holds at most `most` bytes.
std::string decompress(std::string_view frame, std::size_t most) {
  const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > most) return "";
  std::string bytes(size, '\0');
  return ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) == size ? bytes : "";
}

/// The low bytes of the values, and then their high bytes, which are nearly all 0.
std::string pack_block(const TableInMemory& table, std::size_t block) {
  std::string bytes(2 * block_values, '\0');
  for (std::size_t at = 0; at < block_values && block * block_values + at < table.values.size(); ++at) {
    const std::uint16_t packed = table.values[block * block_values + at].packed();
    bytes[at] = static_cast<char>(packed & 0xFFU);
    bytes[block_values + at] = static_cast<char>(packed >> 8U);
  }
  return compress(bytes, compression_level);
}

class PackedTable final : public Table {
 public:
  /// `contents` is the header and then a frame for each block. Throws InputError.
  PackedTable(const Layout& its_layout, const Summary& its_summary, std::string contents)
      : Table(its_layout, its_summary), contents_(std::move(contents)), blocks_(blocks_for(its_layout.size())) {
    std::string_view rest = std::string_view(contents_).substr(sizeof(Header));
    for (Block& block : blocks_) {
      const std::size_t size = ZSTD_findFrameCompressedSize(rest.data(), rest.size());
      if (ZSTD_isError(size) != 0 || ZSTD_getFrameContentSize(rest.data(), size) != 2 * block_values) {
        throw InputError(Message("file.damaged"));
      }
      block.frame = rest.substr(0, size);
      rest.remove_prefix(size);
    }
  }

  Value at(Index index) const override {
    Block& block = blocks_[index / block_values];
    std::call_once(block.unpacked, [&block] {
      block.bytes = decompress(block.frame, 2 * block_values);
      block.bytes.resize(2 * block_values);
    });
    const auto byte = [&](std::size_t at) -> unsigned { return static_cast<unsigned char>(block.bytes[at]); };
    return Value::unpack(byte(index % block_values) | byte(block_values + index % block_values) << 8U);
  }

 private:
  struct Block {
    std::string_view frame;
    std::once_flag unpacked;
    std::string bytes;
  };

  std::string contents_;
  mutable std::vector<Block> blocks_;
};

std::unique_ptr<Table> read_table(const std::string& path, const TableName& name, const Layout& layout) {
  const std::size_t most = sizeof(Header) + blocks_for(layout.size()) * ZSTD_compressBound(2 * block_values);
  const std::string file = read_file(path, preamble_size + ZSTD_compressBound(most));
  if (!magic.starts_with(std::string_view(file).substr(0, magic.size())))
    throw InputError(Message("tables.not_a_table"));
  if (file.size() <= preamble_size + 4) throw InputError(Message("file.damaged"));
  const auto version = ByteReader(std::string_view(file).substr(magic.size())).take<std::uint32_t>();
  if (version != format_version) throw InputError(Message("file.other_version", version, format_version));

  // Without this flag in the frame's descriptor, the library would check no checksum.
  const bool has_checksum = (static_cast<unsigned char>(file[preamble_size + 4]) & 4U) != 0;
  std::string contents = decompress(std::string_view(file).substr(preamble_size), most);
  if (!has_checksum || contents.size() < sizeof(Header)) throw InputError(Message("file.damaged"));
  const auto header = ByteReader(contents).take<Header>();
  if (header.digest != name.digest || header.positions != layout.size())
    throw InputError(Message("tables.other_rules"));
  return std::make_unique<PackedTable>(layout, header.summary, std::move(contents));
}

}  // namespace

bool TableFolder::has_any(const std::string& game) const {
  std::error_code error;
  return std::filesystem::is_directory(as_path(folder_of(game)), error);
}

std::unique_ptr<Table> TableFolder::open(const TableName& name, const Layout& layout) const {
  std::error_code error;
  if (!std::filesystem::exists(as_path(path_of(name)), error)) return nullptr;
  try {
    return read_table(path_of(name), name, layout);
  } catch (const InputError& fault) {
    throw InputError(Message("tables.not_used", path_of(name), fault.message()));
  }
}

std::size_t TableFolder::save(const TableName& name, const TableInMemory& table, int threads) const {
  std::vector<std::string> blocks(blocks_for(table.values.size()));
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> packers(threads);
  for (std::future<void>& packer : packers) {
    packer = std::async(std::launch::async, [&] {
      for (std::size_t block = 0; (block = next++) < blocks.size();) blocks[block] = pack_block(table, block);
    });
  }
  for (std::future<void>& packer : packers) packer.get();
  std::string contents = ByteWriter{}.put(Header{name.digest, table.values.size(), table.summary}).bytes;
  for (const std::string& block : blocks) contents += block;
  // The outer frame is for its checksum, which covers the whole before any of it is believed.
  const std::string file = ByteWriter{std::string(magic)}.put(format_version).bytes + compress(contents, 1);

  std::error_code ignored;
  std::filesystem::create_directories(as_path(folder_of(name.game)), ignored);
  write_file(path_of(name), file);
  return file.size();
}

std::shared_ptr<const TableStore> table_folder(const std::string& path) {
  if (path.empty() && system::data_folder().empty()) return nullptr;
  return std::make_shared<TableFolder>(path.empty() ? system::data_folder() + "/gambeta/tables" : path);
}

}  // namespace gambeta::tables
