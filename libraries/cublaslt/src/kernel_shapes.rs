//! The shapes among which an algorithm's settings choose.

use jcuda_base::declare::constants;

constants! {
    in CublasLt;

    /// The part of the result that one block of threads computes.
    #[c = "cublasLtMatmulTile_t"]
    enum cublasLtMatmulTile {
        /// The library chooses.
        CUBLASLT_MATMUL_TILE_UNDEFINED = 0,
        /// 8 rows and 8 columns.
        CUBLASLT_MATMUL_TILE_8x8 = 1,
        /// 8 rows and 16 columns.
        CUBLASLT_MATMUL_TILE_8x16 = 2,
        /// 16 rows and 8 columns.
        CUBLASLT_MATMUL_TILE_16x8 = 3,
        /// 8 rows and 32 columns.
        CUBLASLT_MATMUL_TILE_8x32 = 4,
        /// 16 rows and 16 columns.
        CUBLASLT_MATMUL_TILE_16x16 = 5,
        /// 32 rows and 8 columns.
        CUBLASLT_MATMUL_TILE_32x8 = 6,
        /// 8 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_8x64 = 7,
        /// 16 rows and 32 columns.
        CUBLASLT_MATMUL_TILE_16x32 = 8,
        /// 32 rows and 16 columns.
        CUBLASLT_MATMUL_TILE_32x16 = 9,
        /// 64 rows and 8 columns.
        CUBLASLT_MATMUL_TILE_64x8 = 10,
        /// 32 rows and 32 columns.
        CUBLASLT_MATMUL_TILE_32x32 = 11,
        /// 32 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_32x64 = 12,
        /// 64 rows and 32 columns.
        CUBLASLT_MATMUL_TILE_64x32 = 13,
        /// 32 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_32x128 = 14,
        /// 64 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_64x64 = 15,
        /// 128 rows and 32 columns.
        CUBLASLT_MATMUL_TILE_128x32 = 16,
        /// 64 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_64x128 = 17,
        /// 128 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_128x64 = 18,
        /// 64 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_64x256 = 19,
        /// 128 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_128x128 = 20,
        /// 256 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_256x64 = 21,
        /// 64 rows and 512 columns.
        CUBLASLT_MATMUL_TILE_64x512 = 22,
        /// 128 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_128x256 = 23,
        /// 256 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_256x128 = 24,
        /// 512 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_512x64 = 25,
        /// 64 rows and 96 columns.
        CUBLASLT_MATMUL_TILE_64x96 = 26,
        /// 96 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_96x64 = 27,
        /// 96 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_96x128 = 28,
        /// 128 rows and 160 columns.
        CUBLASLT_MATMUL_TILE_128x160 = 29,
        /// 160 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_160x128 = 30,
        /// 192 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_192x128 = 31,
        /// 128 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_128x192 = 32,
        /// 128 rows and 96 columns.
        CUBLASLT_MATMUL_TILE_128x96 = 33,
        /// 32 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_32x256 = 34,
        /// 256 rows and 32 columns.
        CUBLASLT_MATMUL_TILE_256x32 = 35,
        /// 8 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_8x128 = 36,
        /// 8 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_8x192 = 37,
        /// 8 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_8x256 = 38,
        /// 8 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_8x320 = 39,
        /// 8 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_8x384 = 40,
        /// 8 rows and 448 columns.
        CUBLASLT_MATMUL_TILE_8x448 = 41,
        /// 8 rows and 512 columns.
        CUBLASLT_MATMUL_TILE_8x512 = 42,
        /// 8 rows and 576 columns.
        CUBLASLT_MATMUL_TILE_8x576 = 43,
        /// 8 rows and 640 columns.
        CUBLASLT_MATMUL_TILE_8x640 = 44,
        /// 8 rows and 704 columns.
        CUBLASLT_MATMUL_TILE_8x704 = 45,
        /// 8 rows and 768 columns.
        CUBLASLT_MATMUL_TILE_8x768 = 46,
        /// 16 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_16x64 = 47,
        /// 16 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_16x128 = 48,
        /// 16 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_16x192 = 49,
        /// 16 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_16x256 = 50,
        /// 16 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_16x320 = 51,
        /// 16 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_16x384 = 52,
        /// 16 rows and 448 columns.
        CUBLASLT_MATMUL_TILE_16x448 = 53,
        /// 16 rows and 512 columns.
        CUBLASLT_MATMUL_TILE_16x512 = 54,
        /// 16 rows and 576 columns.
        CUBLASLT_MATMUL_TILE_16x576 = 55,
        /// 16 rows and 640 columns.
        CUBLASLT_MATMUL_TILE_16x640 = 56,
        /// 16 rows and 704 columns.
        CUBLASLT_MATMUL_TILE_16x704 = 57,
        /// 16 rows and 768 columns.
        CUBLASLT_MATMUL_TILE_16x768 = 58,
        /// 24 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_24x64 = 59,
        /// 24 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_24x128 = 60,
        /// 24 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_24x192 = 61,
        /// 24 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_24x256 = 62,
        /// 24 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_24x320 = 63,
        /// 24 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_24x384 = 64,
        /// 24 rows and 448 columns.
        CUBLASLT_MATMUL_TILE_24x448 = 65,
        /// 24 rows and 512 columns.
        CUBLASLT_MATMUL_TILE_24x512 = 66,
        /// 24 rows and 576 columns.
        CUBLASLT_MATMUL_TILE_24x576 = 67,
        /// 24 rows and 640 columns.
        CUBLASLT_MATMUL_TILE_24x640 = 68,
        /// 24 rows and 704 columns.
        CUBLASLT_MATMUL_TILE_24x704 = 69,
        /// 24 rows and 768 columns.
        CUBLASLT_MATMUL_TILE_24x768 = 70,
        /// 32 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_32x192 = 71,
        /// 32 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_32x320 = 72,
        /// 32 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_32x384 = 73,
        /// 32 rows and 448 columns.
        CUBLASLT_MATMUL_TILE_32x448 = 74,
        /// 32 rows and 512 columns.
        CUBLASLT_MATMUL_TILE_32x512 = 75,
        /// 32 rows and 576 columns.
        CUBLASLT_MATMUL_TILE_32x576 = 76,
        /// 32 rows and 640 columns.
        CUBLASLT_MATMUL_TILE_32x640 = 77,
        /// 32 rows and 704 columns.
        CUBLASLT_MATMUL_TILE_32x704 = 78,
        /// 32 rows and 768 columns.
        CUBLASLT_MATMUL_TILE_32x768 = 79,
        /// 40 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_40x64 = 80,
        /// 40 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_40x128 = 81,
        /// 40 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_40x192 = 82,
        /// 40 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_40x256 = 83,
        /// 40 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_40x320 = 84,
        /// 40 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_40x384 = 85,
        /// 40 rows and 448 columns.
        CUBLASLT_MATMUL_TILE_40x448 = 86,
        /// 40 rows and 512 columns.
        CUBLASLT_MATMUL_TILE_40x512 = 87,
        /// 40 rows and 576 columns.
        CUBLASLT_MATMUL_TILE_40x576 = 88,
        /// 40 rows and 640 columns.
        CUBLASLT_MATMUL_TILE_40x640 = 89,
        /// 40 rows and 704 columns.
        CUBLASLT_MATMUL_TILE_40x704 = 90,
        /// 40 rows and 768 columns.
        CUBLASLT_MATMUL_TILE_40x768 = 91,
        /// 48 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_48x64 = 92,
        /// 48 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_48x128 = 93,
        /// 48 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_48x192 = 94,
        /// 48 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_48x256 = 95,
        /// 48 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_48x320 = 96,
        /// 48 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_48x384 = 97,
        /// 48 rows and 448 columns.
        CUBLASLT_MATMUL_TILE_48x448 = 98,
        /// 48 rows and 512 columns.
        CUBLASLT_MATMUL_TILE_48x512 = 99,
        /// 48 rows and 576 columns.
        CUBLASLT_MATMUL_TILE_48x576 = 100,
        /// 48 rows and 640 columns.
        CUBLASLT_MATMUL_TILE_48x640 = 101,
        /// 48 rows and 704 columns.
        CUBLASLT_MATMUL_TILE_48x704 = 102,
        /// 48 rows and 768 columns.
        CUBLASLT_MATMUL_TILE_48x768 = 103,
        /// 56 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_56x64 = 104,
        /// 56 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_56x128 = 105,
        /// 56 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_56x192 = 106,
        /// 56 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_56x256 = 107,
        /// 56 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_56x320 = 108,
        /// 56 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_56x384 = 109,
        /// 56 rows and 448 columns.
        CUBLASLT_MATMUL_TILE_56x448 = 110,
        /// 56 rows and 512 columns.
        CUBLASLT_MATMUL_TILE_56x512 = 111,
        /// 56 rows and 576 columns.
        CUBLASLT_MATMUL_TILE_56x576 = 112,
        /// 56 rows and 640 columns.
        CUBLASLT_MATMUL_TILE_56x640 = 113,
        /// 56 rows and 704 columns.
        CUBLASLT_MATMUL_TILE_56x704 = 114,
        /// 56 rows and 768 columns.
        CUBLASLT_MATMUL_TILE_56x768 = 115,
        /// 64 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_64x192 = 116,
        /// 64 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_64x320 = 117,
        /// 64 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_64x384 = 118,
        /// 64 rows and 448 columns.
        CUBLASLT_MATMUL_TILE_64x448 = 119,
        /// 64 rows and 576 columns.
        CUBLASLT_MATMUL_TILE_64x576 = 120,
        /// 64 rows and 640 columns.
        CUBLASLT_MATMUL_TILE_64x640 = 121,
        /// 64 rows and 704 columns.
        CUBLASLT_MATMUL_TILE_64x704 = 122,
        /// 64 rows and 768 columns.
        CUBLASLT_MATMUL_TILE_64x768 = 123,
        /// 72 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_72x64 = 124,
        /// 72 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_72x128 = 125,
        /// 72 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_72x192 = 126,
        /// 72 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_72x256 = 127,
        /// 72 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_72x320 = 128,
        /// 72 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_72x384 = 129,
        /// 72 rows and 448 columns.
        CUBLASLT_MATMUL_TILE_72x448 = 130,
        /// 72 rows and 512 columns.
        CUBLASLT_MATMUL_TILE_72x512 = 131,
        /// 72 rows and 576 columns.
        CUBLASLT_MATMUL_TILE_72x576 = 132,
        /// 72 rows and 640 columns.
        CUBLASLT_MATMUL_TILE_72x640 = 133,
        /// 80 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_80x64 = 134,
        /// 80 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_80x128 = 135,
        /// 80 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_80x192 = 136,
        /// 80 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_80x256 = 137,
        /// 80 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_80x320 = 138,
        /// 80 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_80x384 = 139,
        /// 80 rows and 448 columns.
        CUBLASLT_MATMUL_TILE_80x448 = 140,
        /// 80 rows and 512 columns.
        CUBLASLT_MATMUL_TILE_80x512 = 141,
        /// 80 rows and 576 columns.
        CUBLASLT_MATMUL_TILE_80x576 = 142,
        /// 88 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_88x64 = 143,
        /// 88 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_88x128 = 144,
        /// 88 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_88x192 = 145,
        /// 88 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_88x256 = 146,
        /// 88 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_88x320 = 147,
        /// 88 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_88x384 = 148,
        /// 88 rows and 448 columns.
        CUBLASLT_MATMUL_TILE_88x448 = 149,
        /// 88 rows and 512 columns.
        CUBLASLT_MATMUL_TILE_88x512 = 150,
        /// 96 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_96x192 = 151,
        /// 96 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_96x256 = 152,
        /// 96 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_96x320 = 153,
        /// 96 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_96x384 = 154,
        /// 96 rows and 448 columns.
        CUBLASLT_MATMUL_TILE_96x448 = 155,
        /// 96 rows and 512 columns.
        CUBLASLT_MATMUL_TILE_96x512 = 156,
        /// 104 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_104x64 = 157,
        /// 104 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_104x128 = 158,
        /// 104 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_104x192 = 159,
        /// 104 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_104x256 = 160,
        /// 104 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_104x320 = 161,
        /// 104 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_104x384 = 162,
        /// 104 rows and 448 columns.
        CUBLASLT_MATMUL_TILE_104x448 = 163,
        /// 112 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_112x64 = 164,
        /// 112 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_112x128 = 165,
        /// 112 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_112x192 = 166,
        /// 112 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_112x256 = 167,
        /// 112 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_112x320 = 168,
        /// 112 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_112x384 = 169,
        /// 120 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_120x64 = 170,
        /// 120 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_120x128 = 171,
        /// 120 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_120x192 = 172,
        /// 120 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_120x256 = 173,
        /// 120 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_120x320 = 174,
        /// 120 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_120x384 = 175,
        /// 128 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_128x320 = 176,
        /// 128 rows and 384 columns.
        CUBLASLT_MATMUL_TILE_128x384 = 177,
        /// 136 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_136x64 = 178,
        /// 136 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_136x128 = 179,
        /// 136 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_136x192 = 180,
        /// 136 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_136x256 = 181,
        /// 136 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_136x320 = 182,
        /// 144 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_144x64 = 183,
        /// 144 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_144x128 = 184,
        /// 144 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_144x192 = 185,
        /// 144 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_144x256 = 186,
        /// 144 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_144x320 = 187,
        /// 152 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_152x64 = 188,
        /// 152 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_152x128 = 189,
        /// 152 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_152x192 = 190,
        /// 152 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_152x256 = 191,
        /// 152 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_152x320 = 192,
        /// 160 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_160x64 = 193,
        /// 160 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_160x192 = 194,
        /// 160 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_160x256 = 195,
        /// 168 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_168x64 = 196,
        /// 168 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_168x128 = 197,
        /// 168 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_168x192 = 198,
        /// 168 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_168x256 = 199,
        /// 176 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_176x64 = 200,
        /// 176 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_176x128 = 201,
        /// 176 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_176x192 = 202,
        /// 176 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_176x256 = 203,
        /// 184 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_184x64 = 204,
        /// 184 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_184x128 = 205,
        /// 184 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_184x192 = 206,
        /// 184 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_184x256 = 207,
        /// 192 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_192x64 = 208,
        /// 192 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_192x192 = 209,
        /// 192 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_192x256 = 210,
        /// 200 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_200x64 = 211,
        /// 200 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_200x128 = 212,
        /// 200 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_200x192 = 213,
        /// 208 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_208x64 = 214,
        /// 208 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_208x128 = 215,
        /// 208 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_208x192 = 216,
        /// 216 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_216x64 = 217,
        /// 216 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_216x128 = 218,
        /// 216 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_216x192 = 219,
        /// 224 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_224x64 = 220,
        /// 224 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_224x128 = 221,
        /// 224 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_224x192 = 222,
        /// 232 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_232x64 = 223,
        /// 232 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_232x128 = 224,
        /// 232 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_232x192 = 225,
        /// 240 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_240x64 = 226,
        /// 240 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_240x128 = 227,
        /// 240 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_240x192 = 228,
        /// 248 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_248x64 = 229,
        /// 248 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_248x128 = 230,
        /// 248 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_248x192 = 231,
        /// 256 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_256x192 = 232,
        /// 264 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_264x64 = 233,
        /// 264 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_264x128 = 234,
        /// 272 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_272x64 = 235,
        /// 272 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_272x128 = 236,
        /// 280 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_280x64 = 237,
        /// 280 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_280x128 = 238,
        /// 288 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_288x64 = 239,
        /// 288 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_288x128 = 240,
        /// 296 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_296x64 = 241,
        /// 296 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_296x128 = 242,
        /// 304 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_304x64 = 243,
        /// 304 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_304x128 = 244,
        /// 312 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_312x64 = 245,
        /// 312 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_312x128 = 246,
        /// 320 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_320x64 = 247,
        /// 320 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_320x128 = 248,
        /// 328 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_328x64 = 249,
        /// 328 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_328x128 = 250,
        /// 336 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_336x64 = 251,
        /// 336 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_336x128 = 252,
        /// 344 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_344x64 = 253,
        /// 344 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_344x128 = 254,
        /// 352 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_352x64 = 255,
        /// 352 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_352x128 = 256,
        /// 360 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_360x64 = 257,
        /// 360 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_360x128 = 258,
        /// 368 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_368x64 = 259,
        /// 368 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_368x128 = 260,
        /// 376 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_376x64 = 261,
        /// 376 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_376x128 = 262,
        /// 384 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_384x64 = 263,
        /// 384 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_384x128 = 264,
        /// 392 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_392x64 = 265,
        /// 400 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_400x64 = 266,
        /// 408 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_408x64 = 267,
        /// 416 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_416x64 = 268,
        /// 424 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_424x64 = 269,
        /// 432 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_432x64 = 270,
        /// 440 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_440x64 = 271,
        /// 448 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_448x64 = 272,
        /// 456 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_456x64 = 273,
        /// 464 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_464x64 = 274,
        /// 472 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_472x64 = 275,
        /// 480 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_480x64 = 276,
        /// 488 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_488x64 = 277,
        /// 496 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_496x64 = 278,
        /// 504 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_504x64 = 279,
        /// 520 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_520x64 = 280,
        /// 528 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_528x64 = 281,
        /// 536 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_536x64 = 282,
        /// 544 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_544x64 = 283,
        /// 552 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_552x64 = 284,
        /// 560 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_560x64 = 285,
        /// 568 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_568x64 = 286,
        /// 576 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_576x64 = 287,
        /// 584 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_584x64 = 288,
        /// 592 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_592x64 = 289,
        /// 600 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_600x64 = 290,
        /// 608 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_608x64 = 291,
        /// 616 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_616x64 = 292,
        /// 624 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_624x64 = 293,
        /// 632 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_632x64 = 294,
        /// 640 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_640x64 = 295,
        /// 648 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_648x64 = 296,
        /// 656 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_656x64 = 297,
        /// 664 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_664x64 = 298,
        /// 672 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_672x64 = 299,
        /// 680 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_680x64 = 300,
        /// 688 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_688x64 = 301,
        /// 696 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_696x64 = 302,
        /// 704 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_704x64 = 303,
        /// 712 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_712x64 = 304,
        /// 720 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_720x64 = 305,
        /// 728 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_728x64 = 306,
        /// 736 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_736x64 = 307,
        /// 744 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_744x64 = 308,
        /// 752 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_752x64 = 309,
        /// 760 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_760x64 = 310,
        /// 768 rows and 64 columns.
        CUBLASLT_MATMUL_TILE_768x64 = 311,
        /// 64 rows and 16 columns.
        CUBLASLT_MATMUL_TILE_64x16 = 312,
        /// 64 rows and 24 columns.
        CUBLASLT_MATMUL_TILE_64x24 = 313,
        /// 64 rows and 40 columns.
        CUBLASLT_MATMUL_TILE_64x40 = 314,
        /// 64 rows and 48 columns.
        CUBLASLT_MATMUL_TILE_64x48 = 315,
        /// 64 rows and 56 columns.
        CUBLASLT_MATMUL_TILE_64x56 = 316,
        /// 64 rows and 72 columns.
        CUBLASLT_MATMUL_TILE_64x72 = 317,
        /// 64 rows and 80 columns.
        CUBLASLT_MATMUL_TILE_64x80 = 318,
        /// 64 rows and 88 columns.
        CUBLASLT_MATMUL_TILE_64x88 = 319,
        /// 64 rows and 104 columns.
        CUBLASLT_MATMUL_TILE_64x104 = 320,
        /// 64 rows and 112 columns.
        CUBLASLT_MATMUL_TILE_64x112 = 321,
        /// 64 rows and 120 columns.
        CUBLASLT_MATMUL_TILE_64x120 = 322,
        /// 64 rows and 136 columns.
        CUBLASLT_MATMUL_TILE_64x136 = 323,
        /// 64 rows and 144 columns.
        CUBLASLT_MATMUL_TILE_64x144 = 324,
        /// 64 rows and 152 columns.
        CUBLASLT_MATMUL_TILE_64x152 = 325,
        /// 64 rows and 160 columns.
        CUBLASLT_MATMUL_TILE_64x160 = 326,
        /// 64 rows and 168 columns.
        CUBLASLT_MATMUL_TILE_64x168 = 327,
        /// 64 rows and 176 columns.
        CUBLASLT_MATMUL_TILE_64x176 = 328,
        /// 64 rows and 184 columns.
        CUBLASLT_MATMUL_TILE_64x184 = 329,
        /// 64 rows and 200 columns.
        CUBLASLT_MATMUL_TILE_64x200 = 330,
        /// 64 rows and 208 columns.
        CUBLASLT_MATMUL_TILE_64x208 = 331,
        /// 64 rows and 216 columns.
        CUBLASLT_MATMUL_TILE_64x216 = 332,
        /// 64 rows and 224 columns.
        CUBLASLT_MATMUL_TILE_64x224 = 333,
        /// 64 rows and 232 columns.
        CUBLASLT_MATMUL_TILE_64x232 = 334,
        /// 64 rows and 240 columns.
        CUBLASLT_MATMUL_TILE_64x240 = 335,
        /// 64 rows and 248 columns.
        CUBLASLT_MATMUL_TILE_64x248 = 336,
        /// 64 rows and 264 columns.
        CUBLASLT_MATMUL_TILE_64x264 = 337,
        /// 64 rows and 272 columns.
        CUBLASLT_MATMUL_TILE_64x272 = 338,
        /// 64 rows and 280 columns.
        CUBLASLT_MATMUL_TILE_64x280 = 339,
        /// 64 rows and 288 columns.
        CUBLASLT_MATMUL_TILE_64x288 = 340,
        /// 64 rows and 296 columns.
        CUBLASLT_MATMUL_TILE_64x296 = 341,
        /// 64 rows and 304 columns.
        CUBLASLT_MATMUL_TILE_64x304 = 342,
        /// 64 rows and 312 columns.
        CUBLASLT_MATMUL_TILE_64x312 = 343,
        /// 64 rows and 328 columns.
        CUBLASLT_MATMUL_TILE_64x328 = 344,
        /// 64 rows and 336 columns.
        CUBLASLT_MATMUL_TILE_64x336 = 345,
        /// 64 rows and 344 columns.
        CUBLASLT_MATMUL_TILE_64x344 = 346,
        /// 64 rows and 352 columns.
        CUBLASLT_MATMUL_TILE_64x352 = 347,
        /// 64 rows and 360 columns.
        CUBLASLT_MATMUL_TILE_64x360 = 348,
        /// 64 rows and 368 columns.
        CUBLASLT_MATMUL_TILE_64x368 = 349,
        /// 64 rows and 376 columns.
        CUBLASLT_MATMUL_TILE_64x376 = 350,
        /// 64 rows and 392 columns.
        CUBLASLT_MATMUL_TILE_64x392 = 351,
        /// 64 rows and 400 columns.
        CUBLASLT_MATMUL_TILE_64x400 = 352,
        /// 64 rows and 408 columns.
        CUBLASLT_MATMUL_TILE_64x408 = 353,
        /// 64 rows and 416 columns.
        CUBLASLT_MATMUL_TILE_64x416 = 354,
        /// 64 rows and 424 columns.
        CUBLASLT_MATMUL_TILE_64x424 = 355,
        /// 64 rows and 432 columns.
        CUBLASLT_MATMUL_TILE_64x432 = 356,
        /// 64 rows and 440 columns.
        CUBLASLT_MATMUL_TILE_64x440 = 357,
        /// 64 rows and 456 columns.
        CUBLASLT_MATMUL_TILE_64x456 = 358,
        /// 64 rows and 464 columns.
        CUBLASLT_MATMUL_TILE_64x464 = 359,
        /// 64 rows and 472 columns.
        CUBLASLT_MATMUL_TILE_64x472 = 360,
        /// 64 rows and 480 columns.
        CUBLASLT_MATMUL_TILE_64x480 = 361,
        /// 64 rows and 488 columns.
        CUBLASLT_MATMUL_TILE_64x488 = 362,
        /// 64 rows and 496 columns.
        CUBLASLT_MATMUL_TILE_64x496 = 363,
        /// 64 rows and 504 columns.
        CUBLASLT_MATMUL_TILE_64x504 = 364,
        /// 64 rows and 520 columns.
        CUBLASLT_MATMUL_TILE_64x520 = 365,
        /// 64 rows and 528 columns.
        CUBLASLT_MATMUL_TILE_64x528 = 366,
        /// 64 rows and 536 columns.
        CUBLASLT_MATMUL_TILE_64x536 = 367,
        /// 64 rows and 544 columns.
        CUBLASLT_MATMUL_TILE_64x544 = 368,
        /// 64 rows and 552 columns.
        CUBLASLT_MATMUL_TILE_64x552 = 369,
        /// 64 rows and 560 columns.
        CUBLASLT_MATMUL_TILE_64x560 = 370,
        /// 64 rows and 568 columns.
        CUBLASLT_MATMUL_TILE_64x568 = 371,
        /// 64 rows and 584 columns.
        CUBLASLT_MATMUL_TILE_64x584 = 372,
        /// 64 rows and 592 columns.
        CUBLASLT_MATMUL_TILE_64x592 = 373,
        /// 64 rows and 600 columns.
        CUBLASLT_MATMUL_TILE_64x600 = 374,
        /// 64 rows and 608 columns.
        CUBLASLT_MATMUL_TILE_64x608 = 375,
        /// 64 rows and 616 columns.
        CUBLASLT_MATMUL_TILE_64x616 = 376,
        /// 64 rows and 624 columns.
        CUBLASLT_MATMUL_TILE_64x624 = 377,
        /// 64 rows and 632 columns.
        CUBLASLT_MATMUL_TILE_64x632 = 378,
        /// 64 rows and 648 columns.
        CUBLASLT_MATMUL_TILE_64x648 = 379,
        /// 64 rows and 656 columns.
        CUBLASLT_MATMUL_TILE_64x656 = 380,
        /// 64 rows and 664 columns.
        CUBLASLT_MATMUL_TILE_64x664 = 381,
        /// 64 rows and 672 columns.
        CUBLASLT_MATMUL_TILE_64x672 = 382,
        /// 64 rows and 680 columns.
        CUBLASLT_MATMUL_TILE_64x680 = 383,
        /// 64 rows and 688 columns.
        CUBLASLT_MATMUL_TILE_64x688 = 384,
        /// 64 rows and 696 columns.
        CUBLASLT_MATMUL_TILE_64x696 = 385,
        /// 64 rows and 712 columns.
        CUBLASLT_MATMUL_TILE_64x712 = 386,
        /// 64 rows and 720 columns.
        CUBLASLT_MATMUL_TILE_64x720 = 387,
        /// 64 rows and 728 columns.
        CUBLASLT_MATMUL_TILE_64x728 = 388,
        /// 64 rows and 736 columns.
        CUBLASLT_MATMUL_TILE_64x736 = 389,
        /// 64 rows and 744 columns.
        CUBLASLT_MATMUL_TILE_64x744 = 390,
        /// 64 rows and 752 columns.
        CUBLASLT_MATMUL_TILE_64x752 = 391,
        /// 64 rows and 760 columns.
        CUBLASLT_MATMUL_TILE_64x760 = 392,
        /// 128 rows and 8 columns.
        CUBLASLT_MATMUL_TILE_128x8 = 393,
        /// 128 rows and 16 columns.
        CUBLASLT_MATMUL_TILE_128x16 = 394,
        /// 128 rows and 24 columns.
        CUBLASLT_MATMUL_TILE_128x24 = 395,
        /// 128 rows and 40 columns.
        CUBLASLT_MATMUL_TILE_128x40 = 396,
        /// 128 rows and 48 columns.
        CUBLASLT_MATMUL_TILE_128x48 = 397,
        /// 128 rows and 56 columns.
        CUBLASLT_MATMUL_TILE_128x56 = 398,
        /// 128 rows and 72 columns.
        CUBLASLT_MATMUL_TILE_128x72 = 399,
        /// 128 rows and 80 columns.
        CUBLASLT_MATMUL_TILE_128x80 = 400,
        /// 128 rows and 88 columns.
        CUBLASLT_MATMUL_TILE_128x88 = 401,
        /// 128 rows and 104 columns.
        CUBLASLT_MATMUL_TILE_128x104 = 402,
        /// 128 rows and 112 columns.
        CUBLASLT_MATMUL_TILE_128x112 = 403,
        /// 128 rows and 120 columns.
        CUBLASLT_MATMUL_TILE_128x120 = 404,
        /// 128 rows and 136 columns.
        CUBLASLT_MATMUL_TILE_128x136 = 405,
        /// 128 rows and 144 columns.
        CUBLASLT_MATMUL_TILE_128x144 = 406,
        /// 128 rows and 152 columns.
        CUBLASLT_MATMUL_TILE_128x152 = 407,
        /// 128 rows and 168 columns.
        CUBLASLT_MATMUL_TILE_128x168 = 408,
        /// 128 rows and 176 columns.
        CUBLASLT_MATMUL_TILE_128x176 = 409,
        /// 128 rows and 184 columns.
        CUBLASLT_MATMUL_TILE_128x184 = 410,
        /// 128 rows and 200 columns.
        CUBLASLT_MATMUL_TILE_128x200 = 411,
        /// 128 rows and 208 columns.
        CUBLASLT_MATMUL_TILE_128x208 = 412,
        /// 128 rows and 216 columns.
        CUBLASLT_MATMUL_TILE_128x216 = 413,
        /// 128 rows and 224 columns.
        CUBLASLT_MATMUL_TILE_128x224 = 414,
        /// 128 rows and 232 columns.
        CUBLASLT_MATMUL_TILE_128x232 = 415,
        /// 128 rows and 240 columns.
        CUBLASLT_MATMUL_TILE_128x240 = 416,
        /// 128 rows and 248 columns.
        CUBLASLT_MATMUL_TILE_128x248 = 417,
        /// 128 rows and 264 columns.
        CUBLASLT_MATMUL_TILE_128x264 = 418,
        /// 128 rows and 272 columns.
        CUBLASLT_MATMUL_TILE_128x272 = 419,
        /// 128 rows and 280 columns.
        CUBLASLT_MATMUL_TILE_128x280 = 420,
        /// 128 rows and 288 columns.
        CUBLASLT_MATMUL_TILE_128x288 = 421,
        /// 128 rows and 296 columns.
        CUBLASLT_MATMUL_TILE_128x296 = 422,
        /// 128 rows and 304 columns.
        CUBLASLT_MATMUL_TILE_128x304 = 423,
        /// 128 rows and 312 columns.
        CUBLASLT_MATMUL_TILE_128x312 = 424,
        /// 128 rows and 328 columns.
        CUBLASLT_MATMUL_TILE_128x328 = 425,
        /// 128 rows and 336 columns.
        CUBLASLT_MATMUL_TILE_128x336 = 426,
        /// 128 rows and 344 columns.
        CUBLASLT_MATMUL_TILE_128x344 = 427,
        /// 128 rows and 352 columns.
        CUBLASLT_MATMUL_TILE_128x352 = 428,
        /// 128 rows and 360 columns.
        CUBLASLT_MATMUL_TILE_128x360 = 429,
        /// 128 rows and 368 columns.
        CUBLASLT_MATMUL_TILE_128x368 = 430,
        /// 128 rows and 376 columns.
        CUBLASLT_MATMUL_TILE_128x376 = 431,
        /// 128 rows and 392 columns.
        CUBLASLT_MATMUL_TILE_128x392 = 432,
        /// 128 rows and 400 columns.
        CUBLASLT_MATMUL_TILE_128x400 = 433,
        /// 128 rows and 408 columns.
        CUBLASLT_MATMUL_TILE_128x408 = 434,
        /// 128 rows and 416 columns.
        CUBLASLT_MATMUL_TILE_128x416 = 435,
        /// 128 rows and 424 columns.
        CUBLASLT_MATMUL_TILE_128x424 = 436,
        /// 128 rows and 432 columns.
        CUBLASLT_MATMUL_TILE_128x432 = 437,
        /// 128 rows and 440 columns.
        CUBLASLT_MATMUL_TILE_128x440 = 438,
        /// 128 rows and 448 columns.
        CUBLASLT_MATMUL_TILE_128x448 = 439,
        /// 128 rows and 456 columns.
        CUBLASLT_MATMUL_TILE_128x456 = 440,
        /// 128 rows and 464 columns.
        CUBLASLT_MATMUL_TILE_128x464 = 441,
        /// 128 rows and 472 columns.
        CUBLASLT_MATMUL_TILE_128x472 = 442,
        /// 128 rows and 480 columns.
        CUBLASLT_MATMUL_TILE_128x480 = 443,
        /// 128 rows and 488 columns.
        CUBLASLT_MATMUL_TILE_128x488 = 444,
        /// 128 rows and 496 columns.
        CUBLASLT_MATMUL_TILE_128x496 = 445,
        /// 128 rows and 504 columns.
        CUBLASLT_MATMUL_TILE_128x504 = 446,
        /// 128 rows and 512 columns.
        CUBLASLT_MATMUL_TILE_128x512 = 447,
        /// 192 rows and 8 columns.
        CUBLASLT_MATMUL_TILE_192x8 = 448,
        /// 192 rows and 16 columns.
        CUBLASLT_MATMUL_TILE_192x16 = 449,
        /// 192 rows and 24 columns.
        CUBLASLT_MATMUL_TILE_192x24 = 450,
        /// 192 rows and 32 columns.
        CUBLASLT_MATMUL_TILE_192x32 = 451,
        /// 192 rows and 40 columns.
        CUBLASLT_MATMUL_TILE_192x40 = 452,
        /// 192 rows and 48 columns.
        CUBLASLT_MATMUL_TILE_192x48 = 453,
        /// 192 rows and 56 columns.
        CUBLASLT_MATMUL_TILE_192x56 = 454,
        /// 192 rows and 72 columns.
        CUBLASLT_MATMUL_TILE_192x72 = 455,
        /// 192 rows and 80 columns.
        CUBLASLT_MATMUL_TILE_192x80 = 456,
        /// 192 rows and 88 columns.
        CUBLASLT_MATMUL_TILE_192x88 = 457,
        /// 192 rows and 96 columns.
        CUBLASLT_MATMUL_TILE_192x96 = 458,
        /// 192 rows and 104 columns.
        CUBLASLT_MATMUL_TILE_192x104 = 459,
        /// 192 rows and 112 columns.
        CUBLASLT_MATMUL_TILE_192x112 = 460,
        /// 192 rows and 120 columns.
        CUBLASLT_MATMUL_TILE_192x120 = 461,
        /// 192 rows and 136 columns.
        CUBLASLT_MATMUL_TILE_192x136 = 462,
        /// 192 rows and 144 columns.
        CUBLASLT_MATMUL_TILE_192x144 = 463,
        /// 192 rows and 152 columns.
        CUBLASLT_MATMUL_TILE_192x152 = 464,
        /// 192 rows and 160 columns.
        CUBLASLT_MATMUL_TILE_192x160 = 465,
        /// 192 rows and 168 columns.
        CUBLASLT_MATMUL_TILE_192x168 = 466,
        /// 192 rows and 176 columns.
        CUBLASLT_MATMUL_TILE_192x176 = 467,
        /// 192 rows and 184 columns.
        CUBLASLT_MATMUL_TILE_192x184 = 468,
        /// 192 rows and 200 columns.
        CUBLASLT_MATMUL_TILE_192x200 = 469,
        /// 192 rows and 208 columns.
        CUBLASLT_MATMUL_TILE_192x208 = 470,
        /// 192 rows and 216 columns.
        CUBLASLT_MATMUL_TILE_192x216 = 471,
        /// 192 rows and 224 columns.
        CUBLASLT_MATMUL_TILE_192x224 = 472,
        /// 192 rows and 232 columns.
        CUBLASLT_MATMUL_TILE_192x232 = 473,
        /// 192 rows and 240 columns.
        CUBLASLT_MATMUL_TILE_192x240 = 474,
        /// 192 rows and 248 columns.
        CUBLASLT_MATMUL_TILE_192x248 = 475,
        /// 192 rows and 264 columns.
        CUBLASLT_MATMUL_TILE_192x264 = 476,
        /// 192 rows and 272 columns.
        CUBLASLT_MATMUL_TILE_192x272 = 477,
        /// 192 rows and 280 columns.
        CUBLASLT_MATMUL_TILE_192x280 = 478,
        /// 192 rows and 288 columns.
        CUBLASLT_MATMUL_TILE_192x288 = 479,
        /// 192 rows and 296 columns.
        CUBLASLT_MATMUL_TILE_192x296 = 480,
        /// 192 rows and 304 columns.
        CUBLASLT_MATMUL_TILE_192x304 = 481,
        /// 192 rows and 312 columns.
        CUBLASLT_MATMUL_TILE_192x312 = 482,
        /// 192 rows and 320 columns.
        CUBLASLT_MATMUL_TILE_192x320 = 483,
        /// 192 rows and 328 columns.
        CUBLASLT_MATMUL_TILE_192x328 = 484,
        /// 192 rows and 336 columns.
        CUBLASLT_MATMUL_TILE_192x336 = 485,
        /// 256 rows and 8 columns.
        CUBLASLT_MATMUL_TILE_256x8 = 486,
        /// 256 rows and 16 columns.
        CUBLASLT_MATMUL_TILE_256x16 = 487,
        /// 256 rows and 24 columns.
        CUBLASLT_MATMUL_TILE_256x24 = 488,
        /// 256 rows and 40 columns.
        CUBLASLT_MATMUL_TILE_256x40 = 489,
        /// 256 rows and 48 columns.
        CUBLASLT_MATMUL_TILE_256x48 = 490,
        /// 256 rows and 56 columns.
        CUBLASLT_MATMUL_TILE_256x56 = 491,
        /// 256 rows and 72 columns.
        CUBLASLT_MATMUL_TILE_256x72 = 492,
        /// 256 rows and 80 columns.
        CUBLASLT_MATMUL_TILE_256x80 = 493,
        /// 256 rows and 88 columns.
        CUBLASLT_MATMUL_TILE_256x88 = 494,
        /// 256 rows and 96 columns.
        CUBLASLT_MATMUL_TILE_256x96 = 495,
        /// 256 rows and 104 columns.
        CUBLASLT_MATMUL_TILE_256x104 = 496,
        /// 256 rows and 112 columns.
        CUBLASLT_MATMUL_TILE_256x112 = 497,
        /// 256 rows and 120 columns.
        CUBLASLT_MATMUL_TILE_256x120 = 498,
        /// 256 rows and 136 columns.
        CUBLASLT_MATMUL_TILE_256x136 = 499,
        /// 256 rows and 144 columns.
        CUBLASLT_MATMUL_TILE_256x144 = 500,
        /// 256 rows and 152 columns.
        CUBLASLT_MATMUL_TILE_256x152 = 501,
        /// 256 rows and 160 columns.
        CUBLASLT_MATMUL_TILE_256x160 = 502,
        /// 256 rows and 168 columns.
        CUBLASLT_MATMUL_TILE_256x168 = 503,
        /// 256 rows and 176 columns.
        CUBLASLT_MATMUL_TILE_256x176 = 504,
        /// 256 rows and 184 columns.
        CUBLASLT_MATMUL_TILE_256x184 = 505,
        /// 256 rows and 200 columns.
        CUBLASLT_MATMUL_TILE_256x200 = 506,
        /// 256 rows and 208 columns.
        CUBLASLT_MATMUL_TILE_256x208 = 507,
        /// 256 rows and 216 columns.
        CUBLASLT_MATMUL_TILE_256x216 = 508,
        /// 256 rows and 224 columns.
        CUBLASLT_MATMUL_TILE_256x224 = 509,
        /// 256 rows and 232 columns.
        CUBLASLT_MATMUL_TILE_256x232 = 510,
        /// 256 rows and 240 columns.
        CUBLASLT_MATMUL_TILE_256x240 = 511,
        /// 256 rows and 248 columns.
        CUBLASLT_MATMUL_TILE_256x248 = 512,
        /// 256 rows and 256 columns.
        CUBLASLT_MATMUL_TILE_256x256 = 513,
        /// 320 rows and 8 columns.
        CUBLASLT_MATMUL_TILE_320x8 = 514,
        /// 320 rows and 16 columns.
        CUBLASLT_MATMUL_TILE_320x16 = 515,
        /// 320 rows and 24 columns.
        CUBLASLT_MATMUL_TILE_320x24 = 516,
        /// 320 rows and 32 columns.
        CUBLASLT_MATMUL_TILE_320x32 = 517,
        /// 320 rows and 40 columns.
        CUBLASLT_MATMUL_TILE_320x40 = 518,
        /// 320 rows and 48 columns.
        CUBLASLT_MATMUL_TILE_320x48 = 519,
        /// 320 rows and 56 columns.
        CUBLASLT_MATMUL_TILE_320x56 = 520,
        /// 320 rows and 72 columns.
        CUBLASLT_MATMUL_TILE_320x72 = 521,
        /// 320 rows and 80 columns.
        CUBLASLT_MATMUL_TILE_320x80 = 522,
        /// 320 rows and 88 columns.
        CUBLASLT_MATMUL_TILE_320x88 = 523,
        /// 320 rows and 96 columns.
        CUBLASLT_MATMUL_TILE_320x96 = 524,
        /// 320 rows and 104 columns.
        CUBLASLT_MATMUL_TILE_320x104 = 525,
        /// 320 rows and 112 columns.
        CUBLASLT_MATMUL_TILE_320x112 = 526,
        /// 320 rows and 120 columns.
        CUBLASLT_MATMUL_TILE_320x120 = 527,
        /// 320 rows and 136 columns.
        CUBLASLT_MATMUL_TILE_320x136 = 528,
        /// 320 rows and 144 columns.
        CUBLASLT_MATMUL_TILE_320x144 = 529,
        /// 320 rows and 152 columns.
        CUBLASLT_MATMUL_TILE_320x152 = 530,
        /// 320 rows and 160 columns.
        CUBLASLT_MATMUL_TILE_320x160 = 531,
        /// 320 rows and 168 columns.
        CUBLASLT_MATMUL_TILE_320x168 = 532,
        /// 320 rows and 176 columns.
        CUBLASLT_MATMUL_TILE_320x176 = 533,
        /// 320 rows and 184 columns.
        CUBLASLT_MATMUL_TILE_320x184 = 534,
        /// 320 rows and 192 columns.
        CUBLASLT_MATMUL_TILE_320x192 = 535,
        /// 320 rows and 200 columns.
        CUBLASLT_MATMUL_TILE_320x200 = 536,
        /// 384 rows and 8 columns.
        CUBLASLT_MATMUL_TILE_384x8 = 537,
        /// 384 rows and 16 columns.
        CUBLASLT_MATMUL_TILE_384x16 = 538,
        /// 384 rows and 24 columns.
        CUBLASLT_MATMUL_TILE_384x24 = 539,
        /// 384 rows and 32 columns.
        CUBLASLT_MATMUL_TILE_384x32 = 540,
        /// 384 rows and 40 columns.
        CUBLASLT_MATMUL_TILE_384x40 = 541,
        /// 384 rows and 48 columns.
        CUBLASLT_MATMUL_TILE_384x48 = 542,
        /// 384 rows and 56 columns.
        CUBLASLT_MATMUL_TILE_384x56 = 543,
        /// 384 rows and 72 columns.
        CUBLASLT_MATMUL_TILE_384x72 = 544,
        /// 384 rows and 80 columns.
        CUBLASLT_MATMUL_TILE_384x80 = 545,
        /// 384 rows and 88 columns.
        CUBLASLT_MATMUL_TILE_384x88 = 546,
        /// 384 rows and 96 columns.
        CUBLASLT_MATMUL_TILE_384x96 = 547,
        /// 384 rows and 104 columns.
        CUBLASLT_MATMUL_TILE_384x104 = 548,
        /// 384 rows and 112 columns.
        CUBLASLT_MATMUL_TILE_384x112 = 549,
        /// 384 rows and 120 columns.
        CUBLASLT_MATMUL_TILE_384x120 = 550,
        /// 384 rows and 136 columns.
        CUBLASLT_MATMUL_TILE_384x136 = 551,
        /// 384 rows and 144 columns.
        CUBLASLT_MATMUL_TILE_384x144 = 552,
        /// 384 rows and 152 columns.
        CUBLASLT_MATMUL_TILE_384x152 = 553,
        /// 384 rows and 160 columns.
        CUBLASLT_MATMUL_TILE_384x160 = 554,
        /// 384 rows and 168 columns.
        CUBLASLT_MATMUL_TILE_384x168 = 555,
        /// 448 rows and 8 columns.
        CUBLASLT_MATMUL_TILE_448x8 = 556,
        /// 448 rows and 16 columns.
        CUBLASLT_MATMUL_TILE_448x16 = 557,
        /// 448 rows and 24 columns.
        CUBLASLT_MATMUL_TILE_448x24 = 558,
        /// 448 rows and 32 columns.
        CUBLASLT_MATMUL_TILE_448x32 = 559,
        /// 448 rows and 40 columns.
        CUBLASLT_MATMUL_TILE_448x40 = 560,
        /// 448 rows and 48 columns.
        CUBLASLT_MATMUL_TILE_448x48 = 561,
        /// 448 rows and 56 columns.
        CUBLASLT_MATMUL_TILE_448x56 = 562,
        /// 448 rows and 72 columns.
        CUBLASLT_MATMUL_TILE_448x72 = 563,
        /// 448 rows and 80 columns.
        CUBLASLT_MATMUL_TILE_448x80 = 564,
        /// 448 rows and 88 columns.
        CUBLASLT_MATMUL_TILE_448x88 = 565,
        /// 448 rows and 96 columns.
        CUBLASLT_MATMUL_TILE_448x96 = 566,
        /// 448 rows and 104 columns.
        CUBLASLT_MATMUL_TILE_448x104 = 567,
        /// 448 rows and 112 columns.
        CUBLASLT_MATMUL_TILE_448x112 = 568,
        /// 448 rows and 120 columns.
        CUBLASLT_MATMUL_TILE_448x120 = 569,
        /// 448 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_448x128 = 570,
        /// 448 rows and 136 columns.
        CUBLASLT_MATMUL_TILE_448x136 = 571,
        /// 448 rows and 144 columns.
        CUBLASLT_MATMUL_TILE_448x144 = 572,
        /// 512 rows and 8 columns.
        CUBLASLT_MATMUL_TILE_512x8 = 573,
        /// 512 rows and 16 columns.
        CUBLASLT_MATMUL_TILE_512x16 = 574,
        /// 512 rows and 24 columns.
        CUBLASLT_MATMUL_TILE_512x24 = 575,
        /// 512 rows and 32 columns.
        CUBLASLT_MATMUL_TILE_512x32 = 576,
        /// 512 rows and 40 columns.
        CUBLASLT_MATMUL_TILE_512x40 = 577,
        /// 512 rows and 48 columns.
        CUBLASLT_MATMUL_TILE_512x48 = 578,
        /// 512 rows and 56 columns.
        CUBLASLT_MATMUL_TILE_512x56 = 579,
        /// 512 rows and 72 columns.
        CUBLASLT_MATMUL_TILE_512x72 = 580,
        /// 512 rows and 80 columns.
        CUBLASLT_MATMUL_TILE_512x80 = 581,
        /// 512 rows and 88 columns.
        CUBLASLT_MATMUL_TILE_512x88 = 582,
        /// 512 rows and 96 columns.
        CUBLASLT_MATMUL_TILE_512x96 = 583,
        /// 512 rows and 104 columns.
        CUBLASLT_MATMUL_TILE_512x104 = 584,
        /// 512 rows and 112 columns.
        CUBLASLT_MATMUL_TILE_512x112 = 585,
        /// 512 rows and 120 columns.
        CUBLASLT_MATMUL_TILE_512x120 = 586,
        /// 512 rows and 128 columns.
        CUBLASLT_MATMUL_TILE_512x128 = 587,
        /// 576 rows and 8 columns.
        CUBLASLT_MATMUL_TILE_576x8 = 588,
        /// 576 rows and 16 columns.
        CUBLASLT_MATMUL_TILE_576x16 = 589,
        /// 576 rows and 24 columns.
        CUBLASLT_MATMUL_TILE_576x24 = 590,
        /// 576 rows and 32 columns.
        CUBLASLT_MATMUL_TILE_576x32 = 591,
        /// 576 rows and 40 columns.
        CUBLASLT_MATMUL_TILE_576x40 = 592,
        /// 576 rows and 48 columns.
        CUBLASLT_MATMUL_TILE_576x48 = 593,
        /// 576 rows and 56 columns.
        CUBLASLT_MATMUL_TILE_576x56 = 594,
        /// 576 rows and 72 columns.
        CUBLASLT_MATMUL_TILE_576x72 = 595,
        /// 576 rows and 80 columns.
        CUBLASLT_MATMUL_TILE_576x80 = 596,
        /// 576 rows and 88 columns.
        CUBLASLT_MATMUL_TILE_576x88 = 597,
        /// 576 rows and 96 columns.
        CUBLASLT_MATMUL_TILE_576x96 = 598,
        /// 576 rows and 104 columns.
        CUBLASLT_MATMUL_TILE_576x104 = 599,
        /// 576 rows and 112 columns.
        CUBLASLT_MATMUL_TILE_576x112 = 600,
        /// 640 rows and 8 columns.
        CUBLASLT_MATMUL_TILE_640x8 = 601,
        /// 640 rows and 16 columns.
        CUBLASLT_MATMUL_TILE_640x16 = 602,
        /// 640 rows and 24 columns.
        CUBLASLT_MATMUL_TILE_640x24 = 603,
        /// 640 rows and 32 columns.
        CUBLASLT_MATMUL_TILE_640x32 = 604,
        /// 640 rows and 40 columns.
        CUBLASLT_MATMUL_TILE_640x40 = 605,
        /// 640 rows and 48 columns.
        CUBLASLT_MATMUL_TILE_640x48 = 606,
        /// 640 rows and 56 columns.
        CUBLASLT_MATMUL_TILE_640x56 = 607,
        /// 640 rows and 72 columns.
        CUBLASLT_MATMUL_TILE_640x72 = 608,
        /// 640 rows and 80 columns.
        CUBLASLT_MATMUL_TILE_640x80 = 609,
        /// 640 rows and 88 columns.
        CUBLASLT_MATMUL_TILE_640x88 = 610,
        /// 640 rows and 96 columns.
        CUBLASLT_MATMUL_TILE_640x96 = 611,
        /// 704 rows and 8 columns.
        CUBLASLT_MATMUL_TILE_704x8 = 612,
        /// 704 rows and 16 columns.
        CUBLASLT_MATMUL_TILE_704x16 = 613,
        /// 704 rows and 24 columns.
        CUBLASLT_MATMUL_TILE_704x24 = 614,
        /// 704 rows and 32 columns.
        CUBLASLT_MATMUL_TILE_704x32 = 615,
        /// 704 rows and 40 columns.
        CUBLASLT_MATMUL_TILE_704x40 = 616,
        /// 704 rows and 48 columns.
        CUBLASLT_MATMUL_TILE_704x48 = 617,
        /// 704 rows and 56 columns.
        CUBLASLT_MATMUL_TILE_704x56 = 618,
        /// 704 rows and 72 columns.
        CUBLASLT_MATMUL_TILE_704x72 = 619,
        /// 704 rows and 80 columns.
        CUBLASLT_MATMUL_TILE_704x80 = 620,
        /// 704 rows and 88 columns.
        CUBLASLT_MATMUL_TILE_704x88 = 621,
        /// 768 rows and 8 columns.
        CUBLASLT_MATMUL_TILE_768x8 = 622,
        /// 768 rows and 16 columns.
        CUBLASLT_MATMUL_TILE_768x16 = 623,
        /// 768 rows and 24 columns.
        CUBLASLT_MATMUL_TILE_768x24 = 624,
        /// 768 rows and 32 columns.
        CUBLASLT_MATMUL_TILE_768x32 = 625,
        /// 768 rows and 40 columns.
        CUBLASLT_MATMUL_TILE_768x40 = 626,
        /// 768 rows and 48 columns.
        CUBLASLT_MATMUL_TILE_768x48 = 627,
        /// 768 rows and 56 columns.
        CUBLASLT_MATMUL_TILE_768x56 = 628,
        /// 768 rows and 72 columns.
        CUBLASLT_MATMUL_TILE_768x72 = 629,
        /// 768 rows and 80 columns.
        CUBLASLT_MATMUL_TILE_768x80 = 630,
        /// 256 rows and 512 columns.
        CUBLASLT_MATMUL_TILE_256x512 = 631,
        /// 256 rows and 1024 columns.
        CUBLASLT_MATMUL_TILE_256x1024 = 632,
        /// 512 rows and 512 columns.
        CUBLASLT_MATMUL_TILE_512x512 = 633,
        /// 512 rows and 1024 columns.
        CUBLASLT_MATMUL_TILE_512x1024 = 634,
    }

    /// The buffers in shared memory through which the operands pass.
    #[c = "cublasLtMatmulStages_t"]
    enum cublasLtMatmulStages {
        /// The library chooses.
        CUBLASLT_MATMUL_STAGES_UNDEFINED = 0,
        /// 1 of size 16.
        CUBLASLT_MATMUL_STAGES_16x1 = 1,
        /// 2 of size 16.
        CUBLASLT_MATMUL_STAGES_16x2 = 2,
        /// 3 of size 16.
        CUBLASLT_MATMUL_STAGES_16x3 = 3,
        /// 4 of size 16.
        CUBLASLT_MATMUL_STAGES_16x4 = 4,
        /// 5 of size 16.
        CUBLASLT_MATMUL_STAGES_16x5 = 5,
        /// 6 of size 16.
        CUBLASLT_MATMUL_STAGES_16x6 = 6,
        /// 1 of size 32.
        CUBLASLT_MATMUL_STAGES_32x1 = 7,
        /// 2 of size 32.
        CUBLASLT_MATMUL_STAGES_32x2 = 8,
        /// 3 of size 32.
        CUBLASLT_MATMUL_STAGES_32x3 = 9,
        /// 4 of size 32.
        CUBLASLT_MATMUL_STAGES_32x4 = 10,
        /// 5 of size 32.
        CUBLASLT_MATMUL_STAGES_32x5 = 11,
        /// 6 of size 32.
        CUBLASLT_MATMUL_STAGES_32x6 = 12,
        /// 1 of size 64.
        CUBLASLT_MATMUL_STAGES_64x1 = 13,
        /// 2 of size 64.
        CUBLASLT_MATMUL_STAGES_64x2 = 14,
        /// 3 of size 64.
        CUBLASLT_MATMUL_STAGES_64x3 = 15,
        /// 4 of size 64.
        CUBLASLT_MATMUL_STAGES_64x4 = 16,
        /// 5 of size 64.
        CUBLASLT_MATMUL_STAGES_64x5 = 17,
        /// 6 of size 64.
        CUBLASLT_MATMUL_STAGES_64x6 = 18,
        /// 1 of size 128.
        CUBLASLT_MATMUL_STAGES_128x1 = 19,
        /// 2 of size 128.
        CUBLASLT_MATMUL_STAGES_128x2 = 20,
        /// 3 of size 128.
        CUBLASLT_MATMUL_STAGES_128x3 = 21,
        /// 4 of size 128.
        CUBLASLT_MATMUL_STAGES_128x4 = 22,
        /// 5 of size 128.
        CUBLASLT_MATMUL_STAGES_128x5 = 23,
        /// 6 of size 128.
        CUBLASLT_MATMUL_STAGES_128x6 = 24,
        /// 10 of size 32.
        CUBLASLT_MATMUL_STAGES_32x10 = 25,
        /// 4 of size 8.
        CUBLASLT_MATMUL_STAGES_8x4 = 26,
        /// 10 of size 16.
        CUBLASLT_MATMUL_STAGES_16x10 = 27,
        /// 5 of size 8.
        CUBLASLT_MATMUL_STAGES_8x5 = 28,
        /// 3 of size 8.
        CUBLASLT_MATMUL_STAGES_8x3 = 31,
        /// Buffers of size 8, as many as the library chooses.
        CUBLASLT_MATMUL_STAGES_8xAUTO = 32,
        /// Buffers of size 16, as many as the library chooses.
        CUBLASLT_MATMUL_STAGES_16xAUTO = 33,
        /// Buffers of size 32, as many as the library chooses.
        CUBLASLT_MATMUL_STAGES_32xAUTO = 34,
        /// Buffers of size 64, as many as the library chooses.
        CUBLASLT_MATMUL_STAGES_64xAUTO = 35,
        /// Buffers of size 128, as many as the library chooses.
        CUBLASLT_MATMUL_STAGES_128xAUTO = 36,
        /// Buffers of size 256, as many as the library chooses.
        CUBLASLT_MATMUL_STAGES_256xAUTO = 37,
    }

    /// The cluster of blocks that a kernel runs in.
    #[c = "cublasLtClusterShape_t"]
    enum cublasLtClusterShape {
        /// The library chooses.
        CUBLASLT_CLUSTER_SHAPE_AUTO = 0,
        /// 1 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x1x1 = 2,
        /// 2 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_2x1x1 = 3,
        /// 4 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_4x1x1 = 4,
        /// 1 by 2 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x2x1 = 5,
        /// 2 by 2 blocks.
        CUBLASLT_CLUSTER_SHAPE_2x2x1 = 6,
        /// 4 by 2 blocks.
        CUBLASLT_CLUSTER_SHAPE_4x2x1 = 7,
        /// 1 by 4 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x4x1 = 8,
        /// 2 by 4 blocks.
        CUBLASLT_CLUSTER_SHAPE_2x4x1 = 9,
        /// 4 by 4 blocks.
        CUBLASLT_CLUSTER_SHAPE_4x4x1 = 10,
        /// 8 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_8x1x1 = 11,
        /// 1 by 8 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x8x1 = 12,
        /// 8 by 2 blocks.
        CUBLASLT_CLUSTER_SHAPE_8x2x1 = 13,
        /// 2 by 8 blocks.
        CUBLASLT_CLUSTER_SHAPE_2x8x1 = 14,
        /// 16 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_16x1x1 = 15,
        /// 1 by 16 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x16x1 = 16,
        /// 3 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_3x1x1 = 17,
        /// 5 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_5x1x1 = 18,
        /// 6 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_6x1x1 = 19,
        /// 7 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_7x1x1 = 20,
        /// 9 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_9x1x1 = 21,
        /// 10 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_10x1x1 = 22,
        /// 11 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_11x1x1 = 23,
        /// 12 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_12x1x1 = 24,
        /// 13 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_13x1x1 = 25,
        /// 14 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_14x1x1 = 26,
        /// 15 by 1 blocks.
        CUBLASLT_CLUSTER_SHAPE_15x1x1 = 27,
        /// 3 by 2 blocks.
        CUBLASLT_CLUSTER_SHAPE_3x2x1 = 28,
        /// 5 by 2 blocks.
        CUBLASLT_CLUSTER_SHAPE_5x2x1 = 29,
        /// 6 by 2 blocks.
        CUBLASLT_CLUSTER_SHAPE_6x2x1 = 30,
        /// 7 by 2 blocks.
        CUBLASLT_CLUSTER_SHAPE_7x2x1 = 31,
        /// 1 by 3 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x3x1 = 32,
        /// 2 by 3 blocks.
        CUBLASLT_CLUSTER_SHAPE_2x3x1 = 33,
        /// 3 by 3 blocks.
        CUBLASLT_CLUSTER_SHAPE_3x3x1 = 34,
        /// 4 by 3 blocks.
        CUBLASLT_CLUSTER_SHAPE_4x3x1 = 35,
        /// 5 by 3 blocks.
        CUBLASLT_CLUSTER_SHAPE_5x3x1 = 36,
        /// 3 by 4 blocks.
        CUBLASLT_CLUSTER_SHAPE_3x4x1 = 37,
        /// 1 by 5 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x5x1 = 38,
        /// 2 by 5 blocks.
        CUBLASLT_CLUSTER_SHAPE_2x5x1 = 39,
        /// 3 by 5 blocks.
        CUBLASLT_CLUSTER_SHAPE_3x5x1 = 40,
        /// 1 by 6 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x6x1 = 41,
        /// 2 by 6 blocks.
        CUBLASLT_CLUSTER_SHAPE_2x6x1 = 42,
        /// 1 by 7 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x7x1 = 43,
        /// 2 by 7 blocks.
        CUBLASLT_CLUSTER_SHAPE_2x7x1 = 44,
        /// 1 by 9 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x9x1 = 45,
        /// 1 by 10 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x10x1 = 46,
        /// 1 by 11 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x11x1 = 47,
        /// 1 by 12 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x12x1 = 48,
        /// 1 by 13 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x13x1 = 49,
        /// 1 by 14 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x14x1 = 50,
        /// 1 by 15 blocks.
        CUBLASLT_CLUSTER_SHAPE_1x15x1 = 51,
    }

    /// The tensor cores' instruction that a kernel is built on.
    #[c = "cublasLtMatmulInnerShape_t"]
    enum cublasLtMatmulInnerShape {
        /// The library chooses.
        CUBLASLT_MATMUL_INNER_SHAPE_UNDEFINED = 0,
        /// 8 by 8 by 4.
        CUBLASLT_MATMUL_INNER_SHAPE_MMA884 = 1,
        /// 16 by 8 by 4.
        CUBLASLT_MATMUL_INNER_SHAPE_MMA1684 = 2,
        /// 16 by 8 by 8.
        CUBLASLT_MATMUL_INNER_SHAPE_MMA1688 = 3,
        /// 16 by 8 by 16.
        CUBLASLT_MATMUL_INNER_SHAPE_MMA16816 = 4,
    }
}
