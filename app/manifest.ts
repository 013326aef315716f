import type { MetadataRoute } from 'next'

export default function manifest(): MetadataRoute.Manifest {
  return {
    name: 'Head Table',
    short_name: 'Bunco',
    start_url: '/',
    display: 'standalone',
    background_color: '#fdf5ea',
    theme_color: '#fffdf9',
    icons: [
      { src: '/icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: '/apple-icon.png', sizes: '512x512', type: 'image/png' },
    ],
  }
}
