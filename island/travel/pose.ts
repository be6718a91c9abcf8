import { z } from 'zod'

export const poseSchema = z.object({ x: z.number(), y: z.number(), z: z.number(), yaw: z.number(), pitch: z.number() })
