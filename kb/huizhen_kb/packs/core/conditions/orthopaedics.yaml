lumbar_disc_herniation:
  name: {zh: 腰椎间盘突出症, en: Lumbar disc herniation}
  zh: [腰椎间盘(突出|脱出), 腰(间盘|椎盘)突出, 腰突症]
  en: [lumbar (disc|disk) (herniation|prolapse), herniated lumbar (disc|disk), lumbar radiculopathy,
    herniated nucleus pulposus]
  parents: [disc_protrusion]
  icd10: M51.2
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: common, peak_age: [25, 62], male: 1.3, ages: [12, 120]}
  course: [days, weeks, months, years]
  findings:
    always: [disc_protrusion]
    usual: [low_back_pain, sciatica, leg_pain, straight_leg_raise, leg_numbness, low_back_tenderness,
      nerve_root_compression]
    often: [low_back_restriction, coughing_worse, exertion_worse, lying_better, rest_better, buttock_pain,
      movement_worse, low_back_percussion_pain, spinal_degeneration, dorsal_foot_numbness, episodic, walking_worse]
    sometimes: [toe_extension_weakness, ankle_jerk_reduced, heavy_lifting, sitting_worse, standing_worse,
      paraspinal_spasm, leg_weakness, foot_numbness, lower_leg_pain, thigh_pain, electric_pain, spinal_curvature,
      disc_space_narrowing, spinal_canal_narrowing, limp, buttock_radiation, progressive, dull_pain, distending_pain,
      constant, sharp_pain, back_tenderness, back_stiffness, calf_pain, toe_numbness, hip_pain, sudden_onset,
      analgesic_better, osteophytes, severe_pain]
    rarely: [perineum_numbness, urinary_retention, foot_drop, intermittent_claudication, night_pain, leg_coldness,
      leg_wasting]
    against: [fever, pathological_reflex, vertebral_destruction]
  risks: {manual_work: 2, sedentary_life: 1.5}
  ask: [sciatica, straight_leg_raise, perineum_numbness, urinary_retention, toe_extension_weakness]
  workup: {first_line: [spine_xray], advanced: [spine_mri, bone_ct], decisive: [spine_mri]}
  picture:
    zh: 青壮年弯腰搬物或劳累后腰痛，沿臀部、大腿后侧向小腿和足放射伴麻木，咳嗽久坐加重、卧床减轻，椎旁压痛，直腿抬高及加强试验阳性，影像见椎间盘压迫神经根。
    en: After bending or lifting, an adult has low back pain shooting through the buttock and down one leg to the foot, with tingling, worse on sitting or coughing. Straight-leg raising reproduces it, and the big toe or ankle jerk is weak.
  sources: [medquad-4-0000465-1]
lumbar_spinal_stenosis:
  name: {zh: 腰椎管狭窄症, en: Lumbar spinal stenosis}
  zh: [腰椎(椎|)管狭窄]
  en: [spinal stenosis, lumbar (canal |)stenosis]
  parents: [spinal_canal_narrowing]
  icd10: M48.0
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: common, peak_age: [55, 85], ages: [30, 120]}
  course: [weeks, months, years]
  findings:
    always: [spinal_canal_narrowing]
    usual: [low_back_pain, leg_pain, intermittent_claudication, leg_numbness, walking_worse, spinal_degeneration]
    often: [neurogenic_claudication, rest_better, back_extension_pain, standing_worse, leaning_forward_better,
      disc_protrusion, nerve_root_compression, sciatica, low_back_tenderness, progressive, buttock_pain]
    sometimes: [leg_weakness, squatting_relief, ankle_jerk_reduced, low_back_restriction, osteophytes, leg_heaviness,
      vertebral_slip, toe_extension_weakness, straight_leg_raise, lying_better, exertion_worse, episodic, gradual_onset,
      dull_pain, foot_numbness, calf_pain, thigh_pain, low_back_percussion_pain, limp, disc_space_narrowing]
    rarely: [unsteady_gait, urinary_retention]
    against: [weak_foot_pulses, fever, limb_coldness]
  ask: [neurogenic_claudication, back_extension_pain, weak_foot_pulses, straight_leg_raise]
  workup: {first_line: [spine_xray], advanced: [spine_mri, bone_ct], decisive: [spine_mri]}
  picture:
    zh: 老年人多年腰痛，站立或行走数百米即双下肢酸痛麻木无力，下蹲或弯腰休息后缓解，骑车如常，腰后伸加重，症状重而体征少，足背动脉搏动良好。
    en: An older adult with years of backache gets heavy, numb, aching buttocks and legs after standing or walking a short way, relieved by sitting or leaning on a trolley. Cycling is easy and the foot pulses are good.
  sources: [medquad-4-0000841-1]
spondylolisthesis:
  name: {zh: 腰椎滑脱症, en: Lumbar spondylolisthesis}
  zh: [(腰椎|椎体|腰4|腰5|L4|L5)~滑脱]
  en: [spondylolisthesis]
  parents: [vertebral_slip]
  icd10: M43.1
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [45, 75], male: 0.5}
  course: [months, years]
  findings:
    always: [vertebral_slip, low_back_pain]
    usual: [low_back_tenderness, exertion_worse]
    often: [spinous_step, leg_pain, leg_numbness, sciatica, intermittent_claudication, standing_worse, rest_better,
      back_extension_pain, spinal_degeneration, spinal_canal_narrowing, low_back_restriction]
    sometimes: [buttock_pain, disc_protrusion, nerve_root_compression, lying_better, straight_leg_raise, progressive,
      walking_worse, movement_worse, episodic, dull_pain, disc_space_narrowing, low_back_percussion_pain, leg_weakness,
      osteophytes]
    against: [fever]
  ask: [spinous_step, back_extension_pain, intermittent_claudication]
  workup: {first_line: [spine_xray], advanced: [spine_mri, bone_ct], decisive: [spine_xray]}
  picture:
    zh: 中老年女性长期下腰痛，久站、行走和后伸时加重，卧床减轻，可伴臀腿痛麻和间歇性跛行，棘突间有台阶感，侧位片见腰4或腰5椎体向前移位、峡部裂。
    en: Long-standing low back pain, worse on standing and arching backwards, spreads to the buttocks and thighs in an older woman or a young gymnast. A step is felt between the spines and a lateral film shows one vertebra slipped forward.
acute_lumbar_sprain:
  name: {zh: 急性腰扭伤, en: Acute low back strain}
  zh: [腰(部|肌)(扭伤|拉伤), 闪(了|到|)腰, 腰闪了]
  en: [(lumbar|lumbosacral|back) (strain|sprain), (threw|put) back out, pulled back]
  icd10: S33.5
  specialties: [orthopaedics]
  urgency: self_care
  prior: {band: common, peak_age: [20, 60], male: 1.3}
  course: [sudden, hours, days]
  findings:
    always: [low_back_pain]
    usual: [movement_worse, low_back_restriction, low_back_tenderness, paraspinal_spasm]
    often: [heavy_lifting, sudden_onset, low_back_injury, twisting_injury, rest_better]
    sometimes: [coughing_worse, severe_pain, back_stiffness, buttock_pain, lying_better, strenuous_exercise,
      position_change_worse, sharp_pain, dull_pain, constant, walking_worse, sitting_worse, standing_worse,
      analgesic_better, exertion_worse, buttock_radiation]
    rarely: [thigh_pain]
    against: [sciatica, leg_numbness, leg_weakness, fever, straight_leg_raise, gross_haematuria, fracture,
      urinary_retention]
  ask: [heavy_lifting, sciatica, leg_weakness, fever]
  workup: {advanced: [spine_xray]}
  picture:
    zh: 弯腰搬重物或突然扭身时腰部骤痛，僵直不敢活动，翻身起坐加重，腰肌紧张、局限压痛，疼痛限于腰臀部，下肢感觉肌力正常。
    en: While lifting or twisting, an adult gets sudden low back pain and stiffness, worse with every movement and eased by lying still. The muscles beside the spine are tight and tender, and the legs have normal power and feeling.
chronic_low_back_strain:
  name: {zh: 腰肌劳损, en: Chronic mechanical low back pain}
  zh: [腰(背|)(肌|)筋膜炎, 慢性腰(部|)劳损, 非特异性(下|)腰痛]
  en: [(mechanical|nonspecific|non specific) (low |)back pain, lumbago]
  icd10: M54.5
  specialties: [orthopaedics]
  urgency: self_care
  prior: {band: common, peak_age: [25, 65]}
  course: [days, weeks, months, years]
  findings:
    always: [low_back_pain]
    usual: [dull_pain, rest_better, exertion_worse, low_back_tenderness]
    often: [episodic, sitting_worse, movement_worse, standing_worse, paraspinal_spasm]
    sometimes: [back_stiffness, cold_exposure_worse, buttock_pain, spinal_degeneration, distending_pain, overuse,
      low_back_restriction, heavy_lifting, mild_severity, lying_better, analgesic_better, gradual_onset,
      upper_back_pain, constant, position_change_worse]
    rarely: [fatigue]
    against: [sciatica, straight_leg_raise, leg_numbness, fever, weight_loss, night_pain, prolonged_morning_stiffness,
      raised_esr]
  risks: {manual_work: 2, sedentary_life: 2, desk_work: 2}
  ask: [sciatica, night_pain, morning_stiffness, weight_loss]
  workup: {advanced: [spine_xray, esr]}
  picture:
    zh: 长期弯腰劳作或久坐者反复腰部酸胀隐痛，劳累及阴冷天加重，休息、按摩或变换姿势后减轻，两侧腰肌压痛，直腿抬高试验正常。
    en: Someone who sits or stoops for long hours has a recurring dull ache across the lower back that builds through the day and eases with rest, massage or a change of posture. The lumbar muscles are tender and general health is good.
cervical_radiculopathy:
  name: {zh: 神经根型颈椎病, en: Cervical radiculopathy}
  zh: [颈椎间盘突出(症|), 颈椎病~神经根型]
  en: [pinched nerve in neck, cervical (disc|disk) herniation]
  parents: [cervical_spondylosis]
  icd10: M47.2
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: common, peak_age: [38, 68], ages: [18, 120]}
  course: [days, weeks, months, years]
  findings:
    usual: [neck_pain, arm_numbness, arm_pain, spurling_sign, spinal_degeneration, disc_protrusion]
    often: [neck_shoulder_pain, arm_radiation, finger_numbness, neck_tenderness, neck_restriction,
      nerve_root_compression, shoulder_pain, osteophytes, hand_numbness]
    sometimes: [arm_weakness, hyporeflexia, electric_pain, paraspinal_spasm, dizziness, headache, upper_back_pain,
      movement_worse, disc_space_narrowing, exertion_worse, rest_better, episodic, shoulder_radiation, stiffness,
      coughing_worse, progressive, sharp_pain, dull_pain, night_pain, weak_grip, median_numbness, ulnar_numbness,
      burning, constant, back_tenderness]
    rarely: [nausea, chest_pain, hand_wasting]
    against: [pathological_reflex, fever, shoulder_global_restriction, phalen_sign]
  risks: {desk_work: 2, screen_use: 1.5}
  ask: [spurling_sign, arm_radiation, pathological_reflex, unsteady_gait]
  workup: {first_line: [spine_xray], advanced: [spine_mri, emg], decisive: [spine_mri]}
  picture:
    zh: 中年伏案者颈肩痛，向一侧上肢放射至手指并麻木，仰头转颈时加重，颈部僵硬压痛，压头试验及臂丛牵拉试验阳性，影像见曲度变直、骨质增生、椎间孔狭窄。
    en: A middle-aged adult has neck and shoulder-blade pain shooting down one arm, with tingling in particular fingers and a weak reflex. Tilting the head to that side reproduces it, and imaging shows a disc or spur narrowing the foramen.
cervical_myelopathy:
  name: {zh: 脊髓型颈椎病, en: Cervical spondylotic myelopathy}
  zh: [颈椎管狭窄(症|), 颈椎病~脊髓型]
  en: [(degenerative |)cervical myelopathy, cervical (canal|spinal) stenosis]
  parents: [cervical_spondylosis]
  icd10: M47.1
  specialties: [orthopaedics, neurosurgery]
  urgency: routine
  prior: {band: uncommon, peak_age: [48, 78], male: 1.5, ages: [25, 120]}
  course: [weeks, months, years]
  findings:
    usual: [limb_numbness, hyperreflexia, pathological_reflex, unsteady_gait, cord_compression_imaging,
      spinal_degeneration, limb_weakness, disc_protrusion]
    often: [hand_numbness, proprioception_loss, clumsy_hands, neck_pain, leg_weakness, increased_tone, progressive,
      spinal_canal_narrowing, cord_signal, leg_numbness, gradual_onset, hand_weakness]
    sometimes: [girdle_sensation, clonus, sphincter_disturbance, neck_shoulder_pain, hand_wasting, lhermitte_sign,
      neck_restriction, neck_tenderness, quadriparesis, osteophytes, dizziness, frequent_falls, arm_numbness, arm_pain,
      weak_grip, leg_heaviness, shoulder_pain, nerve_root_compression, hemisensory_loss]
    rarely: [constipation]
    against: [fever, facial_droop, bulbar_palsy]
  ask: [clumsy_hands, proprioception_loss, pathological_reflex, hyperreflexia]
  workup: {first_line: [spine_xray], advanced: [spine_mri, bone_ct], decisive: [spine_mri]}
  picture:
    zh: 中老年人渐起四肢麻木无力，双手笨拙、持筷系扣困难，行走不稳如踩棉花，胸腹束带感，腱反射亢进，Hoffmann征阳性，MRI见颈椎间盘突出压迫脊髓。
    en: An older adult slowly develops numb clumsy hands, trouble with buttons and a stiff unsteady walk, with some neck ache. Reflexes are brisk with Hoffmann and Babinski signs, and MRI shows discs and spurs compressing the cervical cord.
  sources: [nhc-cp2019-201-dx]
mechanical_neck_pain:
  name: {zh: 颈肌劳损及落枕, en: Mechanical neck pain}
  zh: [落枕, 颈型颈椎病, 颈(部|肩)(肌|)筋膜炎, 颈肌劳损, 颈部扭伤, 挥鞭(样|)(损|)伤]
  en: [(neck|cervical) (strain|sprain), whiplash]
  icd10: M54.2
  specialties: [orthopaedics]
  urgency: self_care
  prior: {band: common, peak_age: [18, 60]}
  course: [hours, days, weeks, months]
  findings:
    always: [neck_pain]
    usual: [neck_restriction, movement_worse, neck_tenderness]
    often: [neck_shoulder_pain, paraspinal_spasm, stiffness, dull_pain, woke_with_stiff_neck]
    sometimes: [headache, upper_back_pain, shoulder_pain, rest_better, spinal_degeneration, neck_injury,
      traffic_accident, dizziness, episodic, sudden_onset, occiput_pain, sitting_worse, exertion_worse, mild_severity,
      shoulder_radiation, distending_pain, analgesic_better, caught_chill]
    against: [fever, arm_numbness, limb_weakness, pathological_reflex, spurling_sign]
  risks: {desk_work: 3, screen_use: 2, sedentary_life: 1.5}
  ask: [arm_numbness, fever, injury]
  workup: {advanced: [spine_xray]}
  picture:
    zh: 睡醒后或长时间低头后颈肩酸痛僵硬，头偏向一侧、转头受限，斜方肌紧张压痛，热敷休息后减轻，上肢感觉肌力正常。
    en: After sleeping awkwardly, long hours at a screen or a minor shunt, the neck and shoulders ache and it hurts to turn the head. The trapezius is tight and tender, heat helps, and the arms feel normal.
scoliosis:
  name: {zh: 特发性脊柱侧凸, en: Idiopathic scoliosis}
  zh: [脊柱侧(弯|凸)]
  en: [scoliosis]
  parents: [spinal_curvature]
  icd10: M41.1
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [10, 18], male: 0.25}
  course: [months, years]
  findings:
    always: [spinal_curvature]
    usual: [back_deformity]
    often: [progressive, painless, gradual_onset]
    sometimes: [back_pain, low_back_pain, chest_deformity, kyphosis, limb_shortening, dull_pain, exertion_worse,
      upper_back_pain, back_restriction]
    rarely: [exertional_dyspnoea, restrictive_spirometry, fatigue]
    against: [fever, night_pain, leg_weakness]
  family: {scoliosis: 3}
  ask: [spinal_curvature, night_pain, leg_weakness]
  workup: {first_line: [spine_xray], advanced: [spine_mri, spirometry], decisive: [spine_xray]}
  picture:
    zh: 青春期女孩被家长发现双肩不等高、一侧背部隆起、腰部不对称，随身高增长而加重，前屈试验见剃刀背，站立位全脊柱片Cobb角大于10度。
    en: An adolescent girl is noticed to have uneven shoulders, a prominent shoulder blade and an asymmetric waist, increasing with growth. Bending forward shows a rib hump, and a standing film shows a lateral curve over ten degrees.
  sources: [nhc-cp2019-200-dx, medquad-4-0000800-1]
knee_osteoarthritis:
  name: {zh: 膝骨关节炎, en: Knee osteoarthritis}
  zh: [膝(关节|)(骨|骨性|退行性)关节(炎|病), 膝关节退(行性|)(变|病变), 膝(关节|)退行性骨关节(炎|病)]
  en: [knee OA, gonarthrosis, osteoarthritis (of|in) (right |left |both |)knee]
  parents: [osteoarthritis]
  icd10: M17.9
  specialties: [orthopaedics, rheumatology]
  urgency: routine
  prior: {band: common, peak_age: [55, 85], male: 0.45, ages: [30, 120]}
  course: [weeks, months, years]
  findings:
    always: [knee_pain]
    usual: [walking_worse, rest_better, osteophytes, joint_space_narrowing, knee_tenderness, knee_restriction]
    often: [knee_swelling, joint_line_tenderness, knee_varus_valgus, progressive, episodic, subchondral_sclerosis,
      patellar_grind, knee_stiffness, gradual_onset, joint_crepitus, stair_pain, exertion_worse]
    sometimes: [morning_stiffness, start_up_pain, patellar_tap, knee_effusion, limp, joint_clicking, knee_locking,
      knee_giving_way, cold_exposure_worse, analgesic_better, dull_pain, mcmurray_sign, leg_wasting, night_pain,
      heberden_nodes, movement_worse, standing_worse, knee_deformity, constant, distending_pain, low_bone_density,
      popliteal_mass]
    rarely: [hip_pain, knee_warmth]
    against: [fever, knee_redness, prolonged_morning_stiffness, anti_ccp_positive]
  risks: {obesity: 2.5, old_limb_injury: 2, manual_work: 1.5}
  ask: [stair_pain, joint_crepitus, prolonged_morning_stiffness, knee_varus_valgus]
  workup: {first_line: [limb_xray], advanced: [joint_mri, esr], decisive: [limb_xray]}
  picture:
    zh: 中老年人膝关节疼痛多年，行走、上下楼和下蹲时加重，休息减轻，晨僵短暂，活动有摩擦感，内侧间隙压痛，渐现内翻畸形，X线见间隙变窄、骨赘和软骨下硬化。
    en: An older, often heavy adult has years of knee pain, worse on stairs and walking and better with rest, with brief morning stiffness. There is crepitus, bony enlargement and bowing, and films show osteophytes and a narrow medial joint space.
  sources: [nhc-cp2019-199-dx, medquad-7-0000049-3]
hip_osteoarthritis:
  name: {zh: 髋骨关节炎, en: Hip osteoarthritis}
  zh: [髋(关节|)(骨|骨性|退行性)关节(炎|病)]
  en: [osteoarthritis of (right |left |)hip, hip OA, coxarthrosis]
  parents: [osteoarthritis]
  icd10: M16.9
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [55, 85], male: 0.8, ages: [30, 120]}
  course: [months, years]
  findings:
    always: [hip_pain]
    usual: [hip_restriction, hip_rotation_limited, walking_worse, joint_space_narrowing, osteophytes, rest_better]
    often: [groin_pain, limp, faber_sign, hip_stiffness, subchondral_sclerosis, progressive, exertion_worse,
      hip_tenderness, gradual_onset]
    sometimes: [morning_stiffness, start_up_pain, thomas_sign, limb_shortening, knee_pain, thigh_pain, buttock_pain,
      groin_tenderness, shallow_acetabulum, stair_pain, night_pain, movement_worse, dull_pain, episodic,
      analgesic_better, joint_crepitus, leg_wasting, low_back_pain]
    against: [fever]
  risks: {obesity: 1.5, hip_dysplasia: 6, old_limb_injury: 2}
  ask: [hip_rotation_limited, groin_pain, steroid_use]
  workup: {first_line: [limb_xray], advanced: [joint_mri], decisive: [limb_xray]}
  picture:
    zh: 老年人髋部及腹股沟疼痛多年，负重行走加重、休息减轻，跛行，穿袜下蹲困难，内旋受限，4字试验阳性，X线见髋关节间隙变窄、骨赘及囊变。
    en: An older adult has slowly worsening groin and hip pain on walking, with stiffness after sitting, a limp and trouble putting on socks. Internal rotation is painful and limited, and films show a narrow joint space with osteophytes.
  sources: [nhc-cp2019-203-dx]
hand_osteoarthritis:
  name: {zh: 手骨关节炎, en: Hand osteoarthritis}
  zh: [手(部|指)骨(性|)关节炎]
  en: [nodal osteoarthritis, osteoarthritis of (hand|fingers|thumb)]
  parents: [osteoarthritis]
  icd10: M19.0
  specialties: [rheumatology, orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [52, 82], male: 0.3, ages: [35, 120]}
  course: [months, years]
  findings:
    always: [hand_joint_pain]
    usual: [heberden_nodes, distal_finger_joint_pain, osteophytes]
    often: [morning_stiffness, exertion_worse, rest_better, joint_space_narrowing, hand_joint_tenderness, gradual_onset,
      finger_pain]
    sometimes: [hand_joint_swelling, knee_pain, finger_restriction, hand_weakness, proximal_hand_joint_arthritis,
      joint_crepitus, subchondral_sclerosis, weak_grip, hand_joint_stiffness, hand_joint_deformity, symmetrical,
      progressive, dull_pain, movement_worse, cold_exposure_worse, wrist_pain]
    against: [prolonged_morning_stiffness, anti_ccp_positive, rf_positive, raised_esr, fever]
  ask: [heberden_nodes, prolonged_morning_stiffness, distal_finger_joint_pain]
  workup: {first_line: [limb_xray], advanced: [rf_ccp, esr], decisive: [limb_xray]}
  picture:
    zh: 中老年女性双手远端指间关节及拇指根部疼痛，用手后加重，晨僵仅数分钟，关节背侧骨性膨大，血沉和类风湿因子正常，X线见骨赘、间隙变窄。
    en: An older woman has aching at the end joints of the fingers and the thumb base, worse with use, with a few minutes of morning stiffness. Hard bony nodes enlarge the joints and inflammatory markers are normal.
  sources: [medquad-7-0000049-3]
femoral_head_necrosis:
  name: {zh: 股骨头坏死, en: Osteonecrosis of the femoral head}
  zh: [股骨头(缺血性|无菌性|缺血)坏死]
  en: [(avascular|aseptic) necrosis, AVN]
  icd10: M87.0
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 65], male: 2, ages: [14, 120]}
  course: [weeks, months, years]
  findings:
    always: [hip_pain]
    usual: [femoral_head_collapse, hip_restriction, faber_sign, limp, walking_worse, hip_rotation_limited]
    often: [groin_pain, groin_tenderness, rest_better, progressive, exertion_worse, hip_tenderness]
    sometimes: [limb_shortening, knee_pain, buttock_pain, thigh_pain, thomas_sign, joint_space_narrowing,
      bone_marrow_oedema, leg_wasting, hip_effusion, night_pain, axial_percussion_pain, episodic, hip_percussion_pain,
      gradual_onset, dull_pain, movement_worse, stair_pain, analgesic_better, hip_stiffness, constant, low_back_pain,
      subchondral_sclerosis]
    against: [fever]
  risks: {steroid_use: 10, heavy_alcohol_use: 6, alcohol_use: 2, old_limb_injury: 4, systemic_lupus_erythematosus: 4}
  ask: [steroid_use, heavy_alcohol_use, faber_sign, hip_rotation_limited]
  workup: {first_line: [limb_xray], advanced: [joint_mri], decisive: [joint_mri]}
  picture:
    zh: 长期饮酒、用激素或有股骨颈外伤史的中年人，髋部及腹股沟疼痛渐重，行走加重、跛行，内旋外展受限，4字试验阳性，影像见股骨头密度不均、囊变、新月征及塌陷。
    en: A middle-aged adult who has taken steroids or drinks heavily develops deep groin pain on weight bearing and a limp, with limited rotation of the hip. Imaging shows sclerosis, a subchondral crescent and flattening of the femoral head.
  sources: [nhc-cp2019-188-dx, medquad-4-0000668-1]
hip_dysplasia:
  name: {zh: 发育性髋关节发育不良, en: Developmental dysplasia of the hip}
  zh: [髋(关节|臼)发育不良, (先天性|发育性)髋(关节|)脱位, DDH]
  en: [(hip|acetabular) dysplasia, congenital (hip dislocation|dislocation of hip)]
  icd10: Q65.8
  specialties: [orthopaedics, paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [0, 45], male: 0.2}
  course: [weeks, months, years]
  findings:
    always: [shallow_acetabulum]
    usual: [hip_restriction]
    often: [limp, limb_shortening, hip_rotation_limited, infant_hip_signs, hip_pain, trendelenburg_sign,
      joint_dislocated]
    sometimes: [since_childhood, walking_worse, faber_sign, groin_pain, joint_space_narrowing, painless, low_back_pain,
      rest_better, joint_clicking]
    against: [fever]
  risks: {malpresentation: 4}
  ask: [infant_hip_signs, limb_shortening, trendelenburg_sign]
  workup: {first_line: [soft_tissue_ultrasound, limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 女婴臀纹不对称、双腿不等长、髋外展受限，学步后跛行或鸭步，或青年女性久行后髋痛，影像见髋臼浅平、股骨头覆盖不足并向外上移位。
    en: A baby girl, often born breech, has uneven thigh creases and a hip that clunks or abducts poorly; a toddler limps painlessly, or a young woman has groin pain. Imaging shows a shallow socket that covers the femoral head poorly.
  sources: [nhc-cp2019-202-dx]
perthes_disease:
  name: {zh: 儿童股骨头骨骺坏死, en: Legg-Calvé-Perthes disease}
  zh: [perthes病, 股骨头骨骺(骨软骨病|炎), 扁平髋]
  en: [perthes]
  icd10: M91.1
  specialties: [orthopaedics, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [4, 10], male: 4, ages: [2, 15]}
  course: [weeks, months]
  findings:
    always: [limp]
    usual: [hip_pain, hip_rotation_limited, femoral_head_collapse]
    often: [knee_pain, thigh_pain, groin_pain, exertion_worse, rest_better, gradual_onset, faber_sign]
    sometimes: [leg_wasting, limb_shortening, painless, trendelenburg_sign, thomas_sign, hip_restriction, walking_worse,
      episodic, dull_pain, hip_effusion, hip_tenderness, progressive]
    against: [fever, raised_crp]
  ask: [limp, hip_rotation_limited, fever]
  workup: {first_line: [limb_xray], advanced: [joint_mri], decisive: [limb_xray, joint_mri]}
  picture:
    zh: 学龄男童数周至数月来跛行，诉髋部或膝部隐痛，活动后加重，髋外展内旋受限，大腿肌肉萎缩，体温正常，X线见股骨头骨骺致密、变扁碎裂。
    en: A boy of four to ten limps for weeks with a mild ache in the hip, thigh or knee after play. Abduction and internal rotation are limited, and films show a dense, flattened, fragmenting femoral epiphysis.
  sources: [medquad-3-0000589-1]
transient_synovitis:
  name: {zh: 髋关节一过性滑膜炎, en: Transient synovitis of the hip}
  zh: [(暂时性|一过性|短暂性)(髋关节|)滑膜炎, 髋关节滑膜炎]
  en: [(transient|toxic) synovitis, irritable hip]
  icd10: M67.3
  specialties: [orthopaedics, paediatrics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [3, 10], male: 2, ages: [1, 15]}
  course: [hours, days]
  findings:
    usual: [limp, hip_pain, hip_effusion, hip_restriction]
    often: [recent_respiratory_infection, hip_rotation_limited, faber_sign, thigh_pain, knee_pain, groin_tenderness]
    sometimes: [low_grade_fever, strenuous_exercise, groin_pain, cannot_bear_weight, synovial_thickening, sudden_onset,
      movement_worse, walking_worse, leg_pain, infant_crying, hip_tenderness, morning_worse]
    against: [high_fever, toxic_appearance, very_high_crp, femoral_head_collapse]
  ask: [fever, cannot_bear_weight, recent_respiratory_infection]
  workup: {first_line: [cbc, crp, esr, soft_tissue_ultrasound], advanced: [limb_xray, joint_aspiration]}
  picture:
    zh: 儿童感冒后一两周突然跛行，诉髋、大腿或膝痛，精神好，髋内旋轻度受限，血象和CRP基本正常，超声见少量关节积液，休息数日即好转。
    en: A well-looking young child wakes with a limp and hip or thigh pain a week or so after a cold. The child will bear weight, rotation is mildly limited, blood tests are near normal and ultrasound shows a small effusion.
osteoporosis:
  name: {zh: 骨质疏松症, en: Osteoporosis}
  zh: [骨质疏松]
  en: [osteoporotic]
  parents: [low_bone_density]
  icd10: M81.9
  specialties: [endocrinology, orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [58, 90], male: 0.25, ages: [25, 120]}
  course: [months, years]
  findings:
    always: [low_bone_density]
    usual: [back_pain]
    often: [low_back_pain, height_loss, kyphosis, bone_pain, dull_pain, low_vitamin_d, exertion_worse]
    sometimes: [vertebral_wedging, pathological_fracture, whole_body_pain, muscle_cramps, fatigue, back_tenderness,
      back_percussion_pain, spinal_degeneration, leg_pain, position_change_worse]
    against: [fever, hypercalcaemia, bone_destruction, paraprotein]
  risks: {postmenopausal: 4, steroid_use: 4, old_limb_injury: 2, smoking: 1.5, immobility: 2}
  ask: [height_loss, pathological_fracture, steroid_use]
  workup:
    first_line: [bone_density, calcium_phosphate, vitamin_d, spine_xray]
    advanced: [pth, protein_electrophoresis]
    decisive: [bone_density]
  picture:
    zh: 绝经后女性或老年人腰背及周身骨痛多年，负重和久站后加重，身高变矮、驼背，轻微外力即骨折，血钙磷正常，骨密度T值低于负2.5。
    en: A postmenopausal woman has a chronic backache, has lost height and become stooped, or has broken a bone in a trivial fall. Calcium and phosphate are normal and densitometry gives a T-score of minus 2.5 or lower.
  sources: [nhc-cp2019-003-dx, medquad-7-0000050-4]
frozen_shoulder:
  name: {zh: 肩周炎, en: Frozen shoulder}
  zh: [肩关节周围炎, 冻结肩, 五十肩, 粘连性肩关节囊炎]
  en: [adhesive capsulitis]
  icd10: M75.0
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: common, peak_age: [45, 65], male: 0.7, ages: [30, 120]}
  course: [weeks, months, years]
  findings:
    always: [shoulder_pain, shoulder_restriction]
    usual: [shoulder_global_restriction, shoulder_tenderness]
    often: [night_pain, shoulder_stiffness, gradual_onset, progressive, movement_worse]
    sometimes: [cold_exposure_worse, dull_pain, upper_arm_pain, arm_radiation, muscle_wasting, caught_chill,
      exertion_worse, constant, painful_arc, arm_restriction, neck_shoulder_pain, insomnia, severe_pain,
      distending_pain, night_worse, analgesic_better]
    against: [fever, shoulder_swelling, arm_numbness, cuff_weakness, spurling_sign]
  risks: {diabetes: 3, thyroid_disease: 1.5}
  ask: [shoulder_global_restriction, cuff_weakness, night_pain]
  workup: {first_line: [limb_xray], advanced: [soft_tissue_ultrasound, joint_mri]}
  picture:
    zh: 五十岁左右渐起一侧肩痛，夜间和受凉后加重，梳头、穿衣、摸背困难，肩周广泛压痛，主动和被动外展、外旋、后伸均明显受限，X线大致正常。
    en: A person of about fifty, often diabetic, has months of shoulder pain that disturbs sleep, then increasing stiffness. Combing hair and reaching behind are difficult, and active and passive movement are equally limited, external rotation most.
rotator_cuff_tear:
  name: {zh: 肩袖损伤, en: Rotator cuff tear or tendinopathy}
  zh: [肩袖(撕裂|断裂), 冈上肌(腱|肌腱|)~(撕裂|损伤|断裂|炎), 肩峰(下|)撞击(综合|)(征|症)]
  en: [rotator cuff (tear|injury|tendinitis|tendinopathy), supraspinatus~(tear|tendinitis|tendinopathy),
    (subacromial|shoulder) impingement]
  icd10: S46.0
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: common, peak_age: [45, 75], ages: [16, 120]}
  course: [days, weeks, months, years]
  findings:
    always: [shoulder_pain]
    usual: [painful_arc, cuff_weakness, shoulder_restriction, shoulder_tenderness]
    often: [night_pain, movement_worse, shoulder_injury, exertion_worse]
    sometimes: [fall, overuse, heavy_lifting, upper_arm_pain, shoulder_effusion, joint_clicking, muscle_wasting,
      arm_weakness, progressive, rest_better, shoulder_weakness, dull_pain, gradual_onset, arm_radiation,
      shoulder_stiffness, night_worse, sharp_pain, episodic, analgesic_better]
    against: [fever, shoulder_global_restriction, square_shoulder, arm_numbness]
  risks: {manual_work: 2, athlete: 2}
  ask: [painful_arc, cuff_weakness, shoulder_global_restriction]
  workup: {first_line: [limb_xray, soft_tissue_ultrasound], advanced: [joint_mri], decisive: [joint_mri]}
  picture:
    zh: 中老年人摔伤、提重物或反复举臂后肩外侧痛，夜间不能患侧卧，抬臂无力，主动上举受限而被动活动尚可，疼痛弧、空罐和落臂试验阳性，MRI见冈上肌腱连续性中断。
    en: After a fall or years of overhead work the outer shoulder aches, worst when reaching up or lying on it. There is a painful arc with weak abduction and a positive empty-can test, while passive movement stays full.
  sources: [medquad-4-0000785-1]
tennis_elbow:
  name: {zh: 肱骨外上髁炎, en: Lateral epicondylitis}
  zh: [网球肘, 外上髁炎]
  en: [tennis elbow, lateral epicondylalgia]
  icd10: M77.1
  specialties: [orthopaedics]
  urgency: self_care
  prior: {band: uncommon, peak_age: [35, 58], ages: [15, 120]}
  course: [days, weeks, months]
  findings:
    always: [elbow_pain]
    usual: [lateral_epicondyle_pain, mills_sign, elbow_tenderness, overuse]
    often: [movement_worse, exertion_worse, rest_better, gradual_onset]
    sometimes: [forearm_pain, hand_weakness, arm_radiation, dull_pain, weak_grip, progressive, episodic, burning,
      sharp_pain, elbow_restriction, analgesic_better]
    against: [elbow_swelling, fever, hand_numbness, elbow_deformity]
  risks: {manual_work: 2}
  ask: [lateral_epicondyle_pain, mills_sign, overuse]
  workup: {advanced: [soft_tissue_ultrasound]}
  picture:
    zh: 反复用腕劳作者肘外侧疼痛，拧毛巾、提壶、握物时加重并向前臂放射，外上髁局限压痛，伸肌腱牵拉试验阳性，肘关节屈伸正常。
    en: Someone who repeatedly grips or twists has pain on the outer side of the elbow when lifting a kettle or shaking hands. The lateral epicondyle is sharply tender, resisted wrist extension hurts and the joint moves fully.
de_quervain_tenosynovitis:
  name: {zh: 桡骨茎突狭窄性腱鞘炎, en: De Quervain tenosynovitis}
  zh: [桡骨茎突(部|)腱鞘炎, 妈妈手]
  en: [de quervain, de quervain's]
  icd10: M65.4
  specialties: [orthopaedics]
  urgency: self_care
  prior: {band: uncommon, peak_age: [25, 60], male: 0.25, ages: [14, 120]}
  course: [days, weeks, months]
  findings:
    always: [wrist_pain]
    usual: [radial_styloid_pain, finkelstein_sign, wrist_tenderness, movement_worse]
    often: [overuse, finger_pain, wrist_swelling]
    sometimes: [finger_restriction, hand_weakness, forearm_pain, rest_better, wrist_restriction, weak_grip,
      gradual_onset, progressive, exertion_worse, hand_pain, wrist_mass, sharp_pain]
    against: [fever, hand_numbness, fall, prolonged_morning_stiffness]
  risks: {postpartum: 4, breastfeeding: 3}
  ask: [finkelstein_sign, radial_styloid_pain, overuse]
  workup: {advanced: [soft_tissue_ultrasound]}
  picture:
    zh: 抱孩子或反复用拇指的女性腕桡侧疼痛，提物、拧物及活动拇指时加重，桡骨茎突处肿胀压痛、可及小结节，握拳尺偏试验阳性。
    en: A new mother or manual worker has pain and slight swelling on the thumb side of the wrist when lifting or gripping. The radial styloid is tender, and bending the wrist with the thumb tucked in the fist is sharply painful.
trigger_finger:
  name: {zh: 屈指肌腱狭窄性腱鞘炎, en: Trigger finger}
  zh: [扳机指, 弹响(指|拇), (屈肌腱|狭窄性|)腱鞘炎]
  en: [trigger thumb, stenosing tenosynovitis]
  icd10: M65.3
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [40, 70], male: 0.4}
  course: [weeks, months, years]
  findings:
    usual: [finger_triggering, finger_pain, palmar_nodule]
    often: [hand_tenderness, morning_worse, overuse, joint_clicking, hand_pain]
    sometimes: [morning_stiffness, finger_swelling, hand_joint_pain, movement_worse, finger_tenderness, hand_stiffness,
      hand_mass, progressive, episodic, exertion_worse, weak_grip]
    against: [fever, finger_numbness, polyarthritis, prolonged_morning_stiffness]
  risks: {diabetes: 3, manual_work: 2}
  ask: [finger_triggering, palmar_nodule, polyarthritis]
  workup: {advanced: [soft_tissue_ultrasound]}
  picture:
    zh: 中年女性拇指或中环指屈伸时疼痛、卡顿并弹响，晨起明显，有时需用另一手扳直，掌指关节掌侧可触及随肌腱滑动的痛性结节。
    en: A finger or thumb catches when bent and then snaps straight with a painful click, worst in the morning, sometimes needing the other hand to free it. A tender nodule moves in the palm at its base.
ganglion_cyst:
  name: {zh: 腱鞘囊肿, en: Ganglion cyst}
  en: [wrist ganglion]
  icd10: M67.4
  specialties: [orthopaedics]
  urgency: self_care
  prior: {band: uncommon, peak_age: [18, 50], male: 0.4}
  course: [weeks, months, years]
  findings:
    always: [mass]
    usual: [wrist_mass]
    often: [painless, progressive]
    sometimes: [wrist_pain, foot_mass, hand_mass, soft_mobile_lump, dull_pain, exertion_worse, overuse, tenderness,
      fluctuance, wrist_swelling, wrist_restriction, gradual_onset, episodic, movement_worse, sharply_demarcated]
    rarely: [hand_numbness]
    against: [fever, redness, weight_loss]
  ask: [wrist_mass, redness, tenderness]
  workup: {first_line: [soft_tissue_ultrasound], decisive: [soft_tissue_ultrasound]}
  picture:
    zh: 青年女性腕背或足背出现圆形包块，缓慢增大、时大时小，表面光滑，触之囊性有弹性，与皮肤不粘连，用力时略酸胀，超声为边界清楚的囊性暗区。
    en: A young adult notices a smooth, round, firm lump on the back of the wrist or foot that waxes and wanes and aches slightly with use. It transilluminates and the skin moves freely over it.
bursitis:
  name: {zh: 滑囊炎, en: Bursitis}
  zh: [滑囊囊肿, 坐骨结节囊肿]
  en: [housemaid's knee, greater trochanteric pain syndrome]
  icd10: M71.9
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 70]}
  course: [days, weeks, months]
  findings:
    usual: [pain, tenderness, swelling]
    often: [bursal_swelling, overuse, movement_worse]
    sometimes: [elbow_swelling, elbow_pain, knee_swelling, knee_pain, patella_swelling, hip_pain, trochanter_tenderness,
      buttock_mass, fluctuance, soft_mobile_lump, warmth, redness, direct_blow, joint_restriction, elbow_redness,
      knee_redness, painless, elbow_tenderness, knee_tenderness, walking_worse, night_pain, thigh_pain, dull_pain]
    rarely: [low_grade_fever]
    against: [high_fever, polyarthritis]
  risks: {gout: 2, manual_work: 2}
  ask: [bursal_swelling, fever, restriction]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [joint_aspiration], decisive: [soft_tissue_ultrasound]}
  picture:
    zh: 长期跪地、撑肘或久坐摩擦后，髌前、肘后或坐骨结节处出现圆形囊性肿物，有波动感和轻压痛，或髋外侧卧位时疼痛，邻近关节活动良好。
    en: After much kneeling or leaning, a soft fluctuant, mildly tender swelling forms over the kneecap or the tip of the elbow, or the outer hip hurts to lie on. The joint beneath still moves freely.
  sources: [medquad-4-0000137-1]
baker_cyst:
  name: {zh: 腘窝囊肿, en: Baker cyst}
  zh: [贝克囊肿]
  en: [(baker's|popliteal) cyst]
  parents: [popliteal_mass]
  icd10: M71.2
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [45, 75], male: 0.7}
  course: [weeks, months, years]
  findings:
    always: [popliteal_mass]
    often: [knee_pain, knee_swelling, knee_restriction, progressive]
    sometimes: [painless, soft_mobile_lump, knee_stiffness, knee_effusion, calf_pain, calf_swelling, exertion_worse,
      distending_pain, fluctuance, osteophytes, walking_worse, leg_tightness, dull_pain, stair_pain, standing_worse,
      knee_tenderness, gradual_onset]
    against: [fever, venous_thrombus]
  risks: {knee_osteoarthritis: 4, rheumatoid_arthritis: 3}
  ask: [popliteal_mass, calf_swelling, knee_pain]
  workup:
    first_line: [soft_tissue_ultrasound]
    advanced: [joint_mri, venous_ultrasound]
    decisive: [soft_tissue_ultrasound]
  picture:
    zh: 中老年人膝后发现包块，酸胀、屈膝下蹲受限，伸膝时明显而紧张、屈膝时变软，表面光滑有囊性感，超声见腘窝内与关节腔相通的液性暗区。
    en: An adult with an arthritic knee feels tightness and a smooth bulge behind it, firm when the leg is straight and softer when bent. Ultrasound shows fluid linked to the joint; rupture makes the calf swell and hurt.
plantar_fasciitis:
  name: {zh: 足底筋膜炎, en: Plantar fasciitis}
  zh: [跖(筋|腱)膜炎, 跟痛症, 跟骨骨刺]
  en: [heel spur]
  icd10: M72.2
  specialties: [orthopaedics]
  urgency: self_care
  prior: {band: common, peak_age: [35, 65], male: 0.7, ages: [14, 120]}
  course: [weeks, months, years]
  findings:
    always: [foot_pain]
    usual: [heel_pain, first_step_heel_pain, heel_tenderness, walking_worse]
    often: [morning_worse, standing_worse, rest_better, sharp_pain]
    sometimes: [overuse, osteophytes, limp, gradual_onset, exertion_worse, episodic, dull_pain, progressive,
      foot_tenderness, start_up_pain, analgesic_better, burning]
    against: [foot_swelling, fever, foot_numbness, foot_redness, injury]
  risks: {obesity: 2, athlete: 2}
  ask: [first_step_heel_pain, heel_tenderness, foot_numbness]
  workup: {advanced: [limb_xray, soft_tissue_ultrasound]}
  picture:
    zh: 中年人足跟底部疼痛，晨起或久坐后下地第一步如针刺，走几步减轻，久站久走又加重，跟骨结节内侧压痛，外观如常，X线可见骨刺。
    en: A runner or someone who stands all day has stabbing pain under the heel with the first steps of the morning, easing as they move and returning late in the day. The inner front of the heel is tender.
achilles_tendinopathy:
  name: {zh: 跟腱炎, en: Achilles tendinopathy}
  zh: [跟腱(周围炎|病|末端病)]
  en: [achilles (tendinitis|tendonitis|tendinosis)]
  icd10: M76.6
  specialties: [orthopaedics]
  urgency: self_care
  prior: {band: uncommon, peak_age: [25, 60], male: 1.5}
  course: [days, weeks, months]
  findings:
    always: [heel_pain]
    usual: [achilles_pain, heel_tenderness, exertion_worse]
    often: [overuse, rest_better, heel_swelling, gradual_onset, morning_stiffness, walking_worse]
    sometimes: [ankle_pain, calf_pain, limp, strenuous_exercise, dull_pain, movement_worse, ankle_stiffness,
      progressive, burning, start_up_pain]
    against: [thompson_sign, palpable_gap, pop_at_injury, fever]
  risks: {athlete: 3}
  ask: [achilles_pain, thompson_sign, overuse]
  workup: {advanced: [soft_tissue_ultrasound]}
  picture:
    zh: 跑跳运动量增加后足跟后上方逐渐疼痛，晨起发僵，提踵和上坡时加重，跟腱梭形增粗、捏之疼痛，连续性完好。
    en: After increasing running or jumping, the tendon above the heel gradually becomes sore and stiff, especially first thing and after exercise. It is thickened and tender to pinch, and the patient can still rise on tiptoe.
patellofemoral_pain:
  name: {zh: 髌股疼痛综合征, en: Patellofemoral pain}
  zh: [髌骨软(骨软|)化(症|)]
  en: [chondromalacia, runner's knee, patellofemoral syndrome]
  icd10: M22.2
  specialties: [orthopaedics]
  urgency: self_care
  prior: {band: uncommon, peak_age: [14, 40], male: 0.5}
  course: [weeks, months, years]
  findings:
    always: [knee_pain]
    usual: [anterior_knee_pain, stair_pain, patellar_grind]
    often: [sitting_worse, exertion_worse, rest_better, joint_crepitus, overuse, patella_tenderness, gradual_onset,
      dull_pain]
    sometimes: [knee_giving_way, joint_clicking, leg_wasting, movement_worse, walking_worse, episodic, start_up_pain,
      knee_tenderness, mild_severity]
    against: [knee_locking, knee_effusion, fever, joint_space_narrowing, mcmurray_sign]
  risks: {athlete: 2}
  ask: [anterior_knee_pain, stair_pain, patellar_grind, knee_locking]
  workup: {advanced: [limb_xray, joint_mri]}
  picture:
    zh: 爱运动的年轻人膝前及髌后隐痛，上下楼、下蹲和久坐起立时加重，偶有打软腿和摩擦感，髌骨研磨试验阳性，关节活动范围正常。
    en: A young active woman has a dull ache around or behind the kneecap, worse on stairs, squatting, running and after long sitting. The kneecap grates and hurts when pressed, and the joint is stable with a full range.
osgood_schlatter:
  name: {zh: 胫骨结节骨软骨炎, en: Osgood-Schlatter disease}
  zh: [胫骨(结节|粗隆)(骨骺炎|骨软骨病)]
  en: [osgood schlatter, tibial (tubercle|tuberosity) apophysitis]
  icd10: M92.5
  specialties: [orthopaedics, paediatrics]
  urgency: self_care
  prior: {band: uncommon, peak_age: [10, 15], male: 2.5, ages: [7, 20]}
  course: [weeks, months]
  findings:
    always: [knee_pain, tibial_tubercle_pain]
    usual: [exertion_worse, rest_better, knee_tenderness]
    often: [anterior_knee_pain, knee_swelling, stair_pain, sports_injury]
    sometimes: [overuse, limp, knee_mass, movement_worse, gradual_onset, episodic, dull_pain, lower_leg_pain,
      strenuous_exercise]
    against: [fever, night_pain, knee_effusion, bone_destruction]
  risks: {athlete: 4}
  ask: [tibial_tubercle_pain, night_pain, fever]
  workup: {advanced: [limb_xray]}
  picture:
    zh: 好运动的青春期男孩膝下方疼痛，跑跳、踢球和跪地时加重，休息缓解，胫骨结节隆起压痛，抗阻伸膝疼痛，X线见该处骨骺碎裂。
    en: A sporty adolescent in a growth spurt has pain just below the kneecap with running, jumping and kneeling, relieved by rest. The tibial tuberosity is prominent and tender and the joint itself is normal.
hallux_valgus:
  name: {zh: 踇外翻, en: Hallux valgus}
  zh: [(拇|踇)(趾|)外翻, (拇|踇)囊炎, 大脚骨]
  en: [bunion]
  parents: [bunion]
  icd10: M20.1
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 75], male: 0.12}
  course: [months, years]
  findings:
    always: [foot_deformity]
    usual: [bunion, big_toe_pain, walking_worse]
    often: [progressive, foot_pain, gradual_onset, big_toe_tenderness]
    sometimes: [big_toe_swelling, big_toe_redness, skin_thickening, rest_better, osteophytes, toe_deformity, horny_core,
      symmetrical, dull_pain, toe_pain, limp, foot_mass]
    against: [fever, sudden_onset]
  family: {hallux_valgus: 3}
  ask: [bunion, sudden_onset, walking_worse]
  workup: {first_line: [limb_xray], decisive: [limb_xray]}
  picture:
    zh: 女性多年来大脚趾逐渐向外偏斜，第一跖骨头向内突出，穿鞋行走时摩擦红肿疼痛，第二趾被挤骑跨，前足底有胼胝，负重位片外翻角增大。
    en: Over years a woman's big toe leans towards the others and a bony bump grows on the inner side of the foot, rubbing red and sore in shoes. The second toe is crowded and calluses form under the forefoot.
carpal_tunnel_syndrome:
  name: {zh: 腕管综合征, en: Carpal tunnel syndrome}
  zh: [正中神经(卡压|损伤), 鼠标手]
  en: [carpal tunnel, median (neuropathy|nerve entrapment|nerve injury)]
  icd10: G56.0
  specialties: [orthopaedics, neurology]
  urgency: routine
  prior: {band: common, peak_age: [38, 65], male: 0.3, ages: [14, 120]}
  course: [weeks, months, years]
  findings:
    always: [hand_numbness]
    usual: [median_numbness, night_worse, phalen_sign, slow_nerve_conduction]
    often: [tinel_sign, shaking_hand_relief, hand_pain, overuse, wrist_pain, hand_weakness]
    sometimes: [thenar_wasting, clumsy_hands, night_pain, burning, forearm_pain, progressive, exertion_worse, episodic,
      sharp_pain, weak_grip, finger_numbness, finger_pain, gradual_onset, morning_worse, insomnia, electric_pain,
      arm_radiation, hand_swelling]
    against: [neck_pain, ulnar_numbness, leg_numbness, pathological_reflex, spurling_sign, prolonged_morning_stiffness]
  risks: {pregnant: 3, diabetes: 2, hypothyroidism: 2, rheumatoid_arthritis: 2, obesity: 1.5}
  ask: [median_numbness, shaking_hand_relief, phalen_sign, thenar_wasting]
  workup: {first_line: [emg], advanced: [soft_tissue_ultrasound, thyroid_function, glucose], decisive: [emg]}
  picture:
    zh: 中年女性拇、示、中指麻木刺痛，夜间常麻醒，甩手后减轻，持物易掉，屈腕试验和腕部Tinel征阳性，久之大鱼际萎缩，肌电图示正中神经腕段传导减慢。
    en: A middle-aged or pregnant woman wakes with tingling and burning in the thumb, index and middle fingers and shakes the hand for relief. She drops things, wrist flexion reproduces the symptoms and the thenar muscles may waste.
  sources: [medquad-4-0000155-1]
cubital_tunnel_syndrome:
  name: {zh: 肘管综合征, en: Cubital tunnel syndrome}
  zh: [尺神经(卡压|炎|麻痹), 迟发性尺神经炎]
  en: [cubital tunnel, ulnar (neuropathy|nerve entrapment|nerve palsy)]
  icd10: G56.2
  specialties: [orthopaedics, neurology]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 70], male: 2}
  course: [weeks, months, years]
  findings:
    always: [hand_numbness]
    usual: [ulnar_numbness, slow_nerve_conduction, tinel_sign, hand_weakness]
    often: [interosseous_wasting, froment_sign, claw_hand, progressive, clumsy_hands]
    sometimes: [elbow_pain, elbow_deformity, night_worse, elbow_restriction, denervation_emg, osteophytes, overuse,
      weak_grip, medial_epicondyle_pain, forearm_pain, gradual_onset, hand_pain, electric_pain, episodic]
    against: [neck_pain, median_numbness, pathological_reflex]
  risks: {old_limb_injury: 3, manual_work: 2, diabetes: 1.5}
  ask: [ulnar_numbness, tinel_sign, froment_sign]
  workup: {first_line: [emg, limb_xray], advanced: [soft_tissue_ultrasound], decisive: [emg]}
  picture:
    zh: 中年人小指、环指及手尺侧麻木渐重，屈肘时明显，手无力、精细动作差，骨间肌萎缩呈爪形手，夹纸试验阳性，肘内侧叩击有放射感。
    en: Tingling in the little and ring fingers builds over months and is worse with the elbow bent or leant on. Grip and pinch weaken, the first interosseous wastes, and tapping behind the inner elbow sends a shock into the hand.
septic_arthritis:
  name: {zh: 化脓性关节炎, en: Septic arthritis}
  zh: [(感染性|细菌性)关节炎, 化脓性(膝|髋|肩)关节炎, 假体周围感染]
  en: [(pyogenic|bacterial|infectious|gonococcal) arthritis, septic (joint|knee|hip), prosthetic joint infection]
  icd10: M00.9
  specialties: [orthopaedics, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [1, 80], male: 1.4}
  course: [hours, days, weeks]
  findings:
    always: [joint_pain, raised_inflammatory_markers]
    usual: [joint_swelling, joint_restriction, joint_warmth, fever, joint_tenderness, purulent_joint_fluid, raised_crp,
      raised_esr, leukocytosis, joint_effusion]
    often: [knee_pain, knee_swelling, joint_redness, severe_pain, cannot_bear_weight, high_fever, chills, neutrophilia,
      movement_worse, monoarthritis, patellar_tap, knee_warmth, knee_restriction, positive_blood_culture]
    sometimes: [hip_pain, hip_restriction, shoulder_pain, ankle_pain, knee_redness, rigors, tachycardia, malaise, wound,
      limp, raised_procalcitonin, toxic_appearance, joint_blew_up, touch_intolerant_joint, sudden_onset, constant,
      progressive, anorexia, fatigue, knee_tenderness, wrist_pain, elbow_pain, night_pain, ankle_swelling,
      infant_crying]
    rarely: [nausea, vomiting, confusion]
    against: [urate_deposits]
  risks: {joint_prosthesis: 6, diabetes: 2, rheumatoid_arthritis: 3, injecting_drug_use: 5, immunosuppression: 3,
    recent_surgery: 2, risky_sex: 2}
  ask: [fever, joint_warmth, cannot_bear_weight, joint_prosthesis]
  workup:
    first_line: [joint_aspiration, cbc, crp, esr, blood_culture, limb_xray]
    advanced: [soft_tissue_ultrasound, joint_mri]
    decisive: [joint_aspiration]
  picture:
    zh: 急起寒战高热，单个膝或髋关节红肿热痛，保持半屈位，稍动即剧痛、不能负重，浮髌试验阳性，白细胞和CRP明显升高，关节穿刺抽出混浊脓性液体。
    en: Over a day or two one joint, usually a knee or hip, becomes hot, swollen and so painful that any movement or weight bearing is refused. There is fever with high inflammatory markers, and aspiration yields turbid fluid full of neutrophils.
  sources: [medquad-2-0003202-1]
acute_osteomyelitis:
  name: {zh: 急性化脓性骨髓炎, en: Acute osteomyelitis}
  zh: [急性(血源性|)骨髓炎, (化脓性|)骨髓炎]
  en: [osteomyelitis, bone infection]
  icd10: M86.1
  specialties: [orthopaedics, paediatrics, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [2, 15], male: 2}
  course: [hours, days, weeks]
  findings:
    always: [pain, raised_inflammatory_markers]
    usual: [fever, leg_pain, tenderness, leukocytosis, raised_crp, raised_esr, bone_marrow_oedema]
    often: [high_fever, metaphyseal_lesion, bone_pain, bone_tenderness, leg_swelling, warmth, chills, severe_pain,
      leg_restriction, neutrophilia, positive_blood_culture, cannot_bear_weight, lower_leg_pain]
    sometimes: [redness, knee_pain, thigh_pain, limp, injury, periosteal_reaction, bone_destruction, rigors, malaise,
      infant_crying, vomiting, fluctuance, arm_pain, percussion_pain, constant, anorexia, fatigue, night_pain,
      progressive, tachycardia, lower_leg_tenderness, lower_leg_warmth, lower_leg_swelling, knee_swelling,
      toxic_appearance]
    rarely: [headache]
    against: [purulent_joint_fluid, codman_triangle]
  risks: {diabetes: 2, injecting_drug_use: 3, recent_infection: 2}
  ask: [fever, bone_tenderness, cannot_bear_weight, joint_swelling]
  workup: {first_line: [cbc, crp, esr, blood_culture, limb_xray], advanced: [joint_mri, biopsy], decisive: [joint_mri]}
  picture:
    zh: 儿童急起寒战高热，胫骨上端或股骨下端持续剧痛，患肢半屈拒动，干骺端深压痛、皮温高，白细胞及CRP升高，早期X线正常，MRI见骨髓水肿，分层穿刺得脓。
    en: A child has high fever and constant deep pain near the end of a long bone and refuses to walk. There is point tenderness and warmth over the metaphysis with high inflammatory markers; early films are normal and MRI shows marrow oedema.
chronic_osteomyelitis:
  name: {zh: 慢性骨髓炎, en: Chronic osteomyelitis}
  zh: [慢性化脓性骨髓炎, 创伤(后|性)骨髓炎]
  icd10: M86.6
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [20, 70], male: 2.5}
  course: [weeks, months, years]
  findings:
    usual: [sinus_tract, pain, bone_destruction, sequestrum, episodic, skin_pus]
    often: [swelling, lower_leg_pain, raised_esr, raised_crp, periosteal_reaction, tenderness, redness,
      non_healing_skin_ulcer]
    sometimes: [fever, skin_scarring, residual_pigmentation, leg_deformity, lower_leg_swelling, lower_leg_ulcer, warmth,
      limp, exposed_bone, foot_ulcer, wound, leukocytosis, dull_pain, low_grade_fever, fatigue, anaemia,
      lower_leg_wound, foul_wound, leg_restriction, thigh_pain, poor_wound_healing]
  risks: {old_limb_injury: 10, diabetes: 3, acute_osteomyelitis: 10}
  ask: [sinus_tract, old_limb_injury, fever]
  workup: {first_line: [limb_xray, crp, esr, wound_culture], advanced: [bone_ct, joint_mri, biopsy], decisive: [biopsy]}
  picture:
    zh: 开放骨折、内固定术或急性骨感染后数月至数年，患处反复红肿疼痛，窦道时闭时开、流脓并排出小骨片，肢体增粗、皮肤色素沉着，X线见死骨、死腔和骨硬化。
    en: Months or years after an open fracture or metalwork, the limb flares repeatedly with pain and swelling, and a sinus discharges pus and specks of bone. Imaging shows thick sclerotic bone around a cavity with a sequestrum.
pyogenic_spondylitis:
  name: {zh: 化脓性脊柱炎, en: Pyogenic spondylodiscitis}
  zh: [椎间(隙感染|盘炎), 椎体骨髓炎, 脊柱感染]
  en: [discitis, spondylodiscitis, vertebral osteomyelitis]
  icd10: M46.2
  specialties: [orthopaedics, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [50, 80], male: 1.7}
  course: [days, weeks, months]
  findings:
    always: [back_pain, raised_inflammatory_markers]
    usual: [back_tenderness, back_percussion_pain, raised_crp, raised_esr, fever, vertebral_destruction, low_back_pain,
      bone_marrow_oedema]
    often: [severe_pain, constant, night_pain, leukocytosis, positive_blood_culture, disc_space_narrowing,
      paravertebral_abscess, back_restriction, chills, progressive, movement_worse]
    sometimes: [leg_weakness, leg_numbness, urinary_retention, sciatica, high_fever, paraspinal_spasm, neck_pain,
      malaise, cord_compression_imaging, weight_loss, fatigue, anorexia, rigors, night_sweats, anaemia,
      low_back_percussion_pain, low_back_restriction, position_change_worse, neutrophilia, upper_back_pain,
      recent_infection]
    rarely: [abdomen_pain]
  risks: {injecting_drug_use: 10, diabetes: 3, immunosuppression: 3, recent_surgery: 3, dialysis: 4,
    recent_infection: 2}
  ask: [fever, back_percussion_pain, leg_weakness, injecting_drug_use]
  workup: {first_line: [cbc, crp, esr, blood_culture], advanced: [spine_mri, biopsy], decisive: [spine_mri]}
  picture:
    zh: 糖尿病或近期感染、脊柱操作后出现持续剧烈腰背痛，卧床难缓解，伴发热，棘突叩击痛明显，CRP和血沉很高，MRI见椎间盘及相邻终板破坏、硬膜外积脓。
    en: A patient with diabetes, injected drug use or recent bacteraemia has unremitting focal back pain with fever and marked spinal tenderness. Inflammatory markers are high, leg weakness may follow, and MRI shows an infected disc with adjacent endplates and epidural pus.
spinal_tuberculosis:
  name: {zh: 脊柱结核, en: Spinal tuberculosis}
  zh: [(腰椎|胸椎|颈椎|胸腰椎|椎体)结核]
  en: [(pott|pott's) disease, tuberculous spondylitis]
  icd10: A18.0
  specialties: [orthopaedics, infection]
  urgency: urgent
  prior: {band: rare, peak_age: [18, 70]}
  course: [weeks, months, years]
  findings:
    always: [back_pain, vertebral_destruction]
    usual: [raised_esr, disc_space_narrowing, paravertebral_abscess, back_percussion_pain, back_tenderness,
      tuberculin_or_igra_positive, back_restriction, low_back_pain]
    often: [low_grade_fever, night_sweats, weight_loss, fatigue, pick_up_test, kyphosis, raised_crp, progressive,
      anorexia]
    sometimes: [cold_abscess, groin_mass, leg_weakness, leg_numbness, paraparesis, upper_back_pain, sequestrum,
      vertebral_wedging, anaemia, night_pain, sinus_tract, cord_compression_imaging, upper_lobe_lesion, dull_pain,
      exertion_worse, cough, gradual_onset, constant, malaise, movement_worse, paraspinal_spasm, fever,
      low_back_tenderness, back_stiffness]
    against: [rigors]
  risks: {tuberculosis_history: 8, tuberculosis_contact: 3, hiv_infection: 4, immunosuppression: 2}
  ask: [night_sweats, low_grade_fever, tuberculosis_history, leg_weakness, pick_up_test]
  workup:
    first_line: [esr, crp, spine_xray, chest_xray, tuberculin_or_igra]
    advanced: [spine_mri, bone_ct, biopsy]
    decisive: [biopsy]
  picture:
    zh: 腰背痛数月渐重，伴午后低热、盗汗、消瘦，脊柱僵硬后凸、叩击痛，拾物试验阳性，血沉快，影像见相邻椎体破坏、椎间隙变窄及椎旁或腰大肌冷脓肿。
    en: Months of worsening back pain come with evening fever, night sweats and weight loss. The spine is rigid with a tender gibbus, and imaging shows destruction of adjacent vertebrae, a narrowed disc and a large psoas or paravertebral abscess.
joint_tuberculosis:
  name: {zh: 关节结核, en: Tuberculous arthritis}
  zh: [(髋|膝|踝|肘|腕|骨)关节结核, 骨结核, 滑膜结核]
  en: [tuberculosis of (hip|knee), joint tuberculosis]
  icd10: A18.0
  specialties: [orthopaedics, infection]
  urgency: routine
  prior: {band: rare, peak_age: [5, 55]}
  course: [months, years]
  findings:
    always: [joint_pain]
    usual: [joint_restriction, raised_esr, joint_swelling, tuberculin_or_igra_positive]
    often: [knee_pain, knee_swelling, hip_pain, limp, low_grade_fever, night_sweats, weight_loss, fatigue,
      joint_space_narrowing, bone_destruction, joint_erosions, leg_wasting, synovial_thickening, gradual_onset]
    sometimes: [thomas_sign, faber_sign, patellar_tap, cold_abscess, sinus_tract, night_pain, anorexia,
      low_bone_density, anaemia, hip_restriction, joint_tenderness]
    against: [joint_redness, high_fever, polyarthritis]
  risks: {tuberculosis_history: 8, tuberculosis_contact: 3, immunosuppression: 2}
  ask: [night_sweats, low_grade_fever, tuberculosis_history, joint_redness]
  workup:
    first_line: [esr, limb_xray, chest_xray, tuberculin_or_igra, joint_aspiration]
    advanced: [joint_mri, biopsy]
    decisive: [biopsy]
  picture:
    zh: 儿童或青年单侧髋或膝关节慢性肿痛、跛行，皮色如常，肌肉萎缩使关节呈梭形，伴低热盗汗消瘦，托马斯征阳性，血沉快，X线见骨质疏松、边缘破坏和间隙变窄。
    en: One hip or knee slowly becomes painful, stiff and swollen yet cool, with a limp, wasting, low fever and night sweats. The sedimentation rate is high and films show local osteopenia, marginal erosions and gradual loss of joint space.
osteosarcoma:
  name: {zh: 骨肉瘤, en: Osteosarcoma}
  zh: [成骨肉瘤]
  en: [osteogenic sarcoma]
  parents: [cancer]
  icd10: C40.2
  specialties: [orthopaedics, oncology]
  urgency: urgent
  prior: {band: rare, peak_age: [10, 25], male: 1.5}
  course: [weeks, months]
  findings:
    always: [pain]
    usual: [bone_destruction, codman_triangle, metaphyseal_lesion, swelling, mass, night_pain, progressive, tenderness,
      leg_pain]
    often: [knee_pain, veins_over_mass, raised_alp, warmth, deep_soft_tissue_mass, constant, limp, knee_restriction,
      thigh_pain, bone_pain, knee_swelling]
    sometimes: [lower_leg_pain, weight_loss, pathological_fracture, raised_ldh, thigh_mass, shoulder_pain, anaemia,
      injury, multiple_lung_nodules, raised_esr, night_worse, knee_warmth, knee_mass, dull_pain, exertion_worse,
      fatigue, anorexia, periosteal_reaction, thigh_swelling]
    against: [high_fever]
  ask: [night_pain, veins_over_mass, mass, fever]
  workup:
    first_line: [limb_xray, liver_function]
    advanced: [joint_mri, chest_ct, bone_scan, biopsy]
    decisive: [biopsy]
  picture:
    zh: 青少年膝关节上下持续疼痛数月、夜间加重，局部肿块质硬、皮温高、静脉怒张，碱性磷酸酶升高，X线见干骺端溶骨与成骨性破坏、Codman三角和日光射线征。
    en: A teenager has worsening pain near the knee that wakes them at night, then a firm warm swelling. Alkaline phosphatase is raised and a film shows a destructive bone-forming metaphyseal lesion with a sunburst pattern and Codman triangle.
  sources: [nhc-cp2019-187-dx, medquad-1-0000009_2-3]
ewing_sarcoma:
  name: {zh: 尤因肉瘤, en: Ewing sarcoma}
  zh: [尤文(氏|)(肉|)瘤]
  en: [ewing's sarcoma]
  parents: [cancer]
  icd10: C41.9
  specialties: [orthopaedics, oncology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [5, 22], male: 1.5}
  course: [weeks, months]
  findings:
    always: [pain]
    usual: [bone_destruction, swelling, mass, deep_soft_tissue_mass, progressive]
    often: [onion_skin_periosteum, leg_pain, bone_pain, night_pain, fever, raised_esr, tenderness, raised_ldh, warmth]
    sometimes: [leukocytosis, anaemia, weight_loss, hip_pain, thigh_pain, limp, pathological_fracture, fatigue,
      constant, back_pain, lower_leg_pain, thigh_swelling, anorexia, periosteal_reaction, episodic, arm_pain]
  ask: [night_pain, fever, mass]
  workup: {first_line: [limb_xray, cbc, esr], advanced: [joint_mri, chest_ct, biopsy], decisive: [biopsy]}
  picture:
    zh: 儿童或少年长骨骨干或骨盆疼痛肿胀渐重，伴发热、贫血、血沉快而酷似感染，X线见虫蚀样骨破坏、葱皮样骨膜反应及大的软组织肿块，活检为小圆细胞。
    en: A child has increasing pain and a warm swelling over the shaft of a long bone or the pelvis, with fever and a high sedimentation rate. Films show moth-eaten bone with onion-skin periosteum, and biopsy shows small round blue cells.
  sources: [medquad-1-0000009_1-3]
giant_cell_tumour_of_bone:
  name: {zh: 骨巨细胞瘤, en: Giant cell tumour of bone}
  zh: [破骨细胞瘤]
  en: [osteoclastoma]
  icd10: D48.0
  specialties: [orthopaedics, oncology]
  urgency: routine
  prior: {band: rare, peak_age: [20, 42], male: 0.8, ages: [12, 120]}
  course: [months]
  findings:
    always: [bone_destruction]
    usual: [soap_bubble_lesion, joint_pain, swelling, tenderness]
    often: [knee_pain, knee_swelling, metaphyseal_lesion, mass, joint_restriction, progressive, central_bone_lucency,
      dull_pain]
    sometimes: [wrist_pain, pathological_fracture, limp, exertion_worse, night_pain, craniotabes]
    against: [fever, periosteal_reaction]
  ask: [mass, night_pain, fever]
  workup: {first_line: [limb_xray], advanced: [bone_ct, joint_mri, biopsy], decisive: [biopsy]}
  picture:
    zh: 二十至四十岁者膝部或腕部隐痛肿胀数月，局部包块压之有乒乓球感，X线见骨端偏心性、膨胀性溶骨破坏，呈肥皂泡样，皮质变薄，直达关节面下。
    en: A young adult has months of aching and swelling beside the knee or wrist. A film shows an eccentric, expansile, soap-bubble lytic lesion at the very end of the bone, thinning the cortex and reaching the joint surface.
osteochondroma:
  name: {zh: 骨软骨瘤, en: Osteochondroma}
  zh: [外生(性|)骨疣]
  en: [exostosis]
  icd10: D16.9
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [8, 25], male: 1.6}
  course: [months, years]
  findings:
    always: [bony_outgrowth]
    usual: [mass, metaphyseal_lesion]
    often: [painless, knee_mass, leg_mass, progressive]
    sometimes: [pain, knee_pain, thigh_mass, arm_mass, joint_restriction, exertion_worse]
    against: [fever, night_pain, bone_destruction, periosteal_reaction]
  ask: [painless, night_pain, progressive]
  workup: {first_line: [limb_xray], advanced: [bone_ct, joint_mri], decisive: [limb_xray]}
  picture:
    zh: 青少年无意中发现膝关节附近质硬、固定的包块，生长缓慢，多不痛，X线见干骺端带蒂或宽基底的骨性突起，背离关节生长，皮质和髓腔与母骨相连。
    en: An adolescent finds a hard, fixed, painless lump near the knee or shoulder that has grown slowly. A film shows a stalked bony projection pointing away from the joint, its cortex and marrow continuous with the parent bone.
bone_cyst:
  name: {zh: 骨囊肿, en: Simple bone cyst}
  zh: [(单纯性|孤立性|动脉瘤样)骨囊肿]
  en: [(unicameral |aneurysmal |)bone cyst]
  icd10: M85.6
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [5, 18], male: 2}
  course: [hours, days, weeks, months]
  findings:
    always: [central_bone_lucency]
    often: [pathological_fracture, metaphyseal_lesion, upper_arm_pain, pain, minor_trauma]
    sometimes: [shoulder_pain, hip_pain, dull_pain, swelling, tenderness, limp, shoulder_restriction, fall]
    against: [fever, periosteal_reaction, deep_soft_tissue_mass, night_pain]
  ask: [pathological_fracture, night_pain, fever]
  workup: {first_line: [limb_xray], advanced: [joint_mri], decisive: [limb_xray]}
  picture:
    zh: 儿童轻微外伤后上臂或髋部疼痛，或拍片偶然发现，肱骨或股骨近端干骺端有居中、边界清楚的椭圆形透亮区，轻度膨胀、皮质变薄，可合并病理骨折。
    en: A child breaks the upper humerus or femur with trivial force, or has a film for another reason. It shows a central, sharply outlined oval lucency in the metaphysis with a thin cortex and a fallen fragment.
osteoid_osteoma:
  name: {zh: 骨样骨瘤, en: Osteoid osteoma}
  icd10: D16.9
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: very_rare, peak_age: [8, 28], male: 2.5}
  course: [months]
  findings:
    always: [pain]
    usual: [night_pain, bone_nidus, analgesic_better, leg_pain]
    often: [aspirin_relief, tenderness, bone_pain, thigh_pain, lower_leg_pain]
    sometimes: [limp, hip_pain, back_pain, swelling, leg_wasting, periosteal_reaction]
    against: [fever, weight_loss, raised_esr]
  ask: [night_pain, aspirin_relief, fever]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [bone_ct]}
  picture:
    zh: 青少年男性股骨或胫骨局限性疼痛数月，夜间痛醒，服阿司匹林或布洛芬后迅速缓解，CT见皮质内小圆形透亮瘤巢，周围骨质明显硬化。
    en: A young man has months of localised thigh or shin pain that wakes him at night and vanishes soon after aspirin or ibuprofen. CT shows a small lucent nidus in the cortex surrounded by dense bone.
bone_metastases:
  name: {zh: 骨转移瘤, en: Bone metastases}
  zh: [骨转移(癌|), 骨继发恶性肿瘤, (脊柱|椎体)转移(瘤|癌|)]
  en: [(bone|bony|skeletal|spinal|vertebral) (metastasis|metastases), metastatic bone disease]
  parents: [cancer]
  icd10: C79.5
  specialties: [oncology, orthopaedics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [50, 82]}
  course: [weeks, months]
  findings:
    always: [pain]
    usual: [bone_destruction, multiple_bone_lesions, progressive, back_pain]
    often: [bone_pain, night_pain, constant, weight_loss, vertebral_destruction, raised_alp, low_back_pain,
      back_percussion_pain, fatigue, back_tenderness, anaemia]
    sometimes: [pathological_fracture, hypercalcaemia, hip_pain, rib_pain, leg_pain, leg_weakness, leg_numbness,
      anorexia, vertebral_wedging, raised_psa, raised_cea, lung_mass, cord_compression_imaging, severe_pain, raised_esr,
      dull_pain, thigh_pain, shoulder_pain, upper_back_pain, movement_worse, malaise, bone_tenderness, back_restriction,
      constipation, chest_pain]
    rarely: [nausea]
    against: [paraprotein, high_fever]
  risks: {cancer: 25}
  ask: [cancer, night_pain, weight_loss, leg_weakness]
  workup:
    first_line: [limb_xray, spine_xray, calcium_phosphate, liver_function, tumour_markers]
    advanced: [bone_scan, spine_mri, pet_ct, biopsy]
    decisive: [biopsy]
  picture:
    zh: 有肺、乳腺或前列腺肿瘤史的中老年人，腰背、骨盆或肋骨持续疼痛并进行性加重，夜间尤甚，消瘦，碱性磷酸酶或血钙升高，影像见多发骨破坏和核素浓聚。
    en: An older adult with past breast, lung or prostate cancer has constant, progressive back, hip or rib pain, worst at night, with weight loss. Calcium or alkaline phosphatase is raised and scans show several lytic or sclerotic deposits.
lipoma:
  name: {zh: 脂肪瘤, en: Lipoma}
  icd10: D17.9
  specialties: [surgery, dermatology]
  urgency: self_care
  prior: {band: common, peak_age: [30, 65]}
  course: [weeks, months, years]
  findings:
    always: [mass]
    usual: [soft_mobile_lump, painless, skin_mass]
    often: [progressive]
    sometimes: [back_mass, neck_mass, arm_mass, thigh_mass, abdomen_mass, leg_mass, gradual_onset, sharply_demarcated,
      buttock_mass, axilla_mass, scalp_mass, face_mass]
    rarely: [dull_pain]
    against: [tenderness, redness, fever, weight_loss, central_punctum]
  ask: [soft_mobile_lump, tenderness, central_punctum]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 中年人肩背、颈部或四肢皮下发现包块多年，生长缓慢，不痛不痒，质软呈分叶状，边界清楚、可推动，表面皮肤正常，超声为脂肪层内均匀回声团。
    en: An adult has had a painless lump under the skin of the back, neck or a limb for years, barely growing. It is soft, doughy and lobulated, slips under the finger, and the skin over it is normal.
soft_tissue_sarcoma:
  name: {zh: 软组织肉瘤, en: Soft-tissue sarcoma}
  zh: [(脂肪|滑膜|纤维|横纹肌|未分化多形性)肉瘤]
  en: [liposarcoma, synovial sarcoma, rhabdomyosarcoma, fibrosarcoma]
  parents: [cancer]
  icd10: C49.9
  specialties: [oncology, orthopaedics]
  urgency: urgent
  prior: {band: rare, peak_age: [35, 75]}
  course: [weeks, months, years]
  findings:
    always: [mass]
    usual: [deep_soft_tissue_mass, progressive]
    often: [thigh_mass, painless, leg_mass, swelling]
    sometimes: [pain, arm_mass, veins_over_mass, weight_loss, restriction, numbness, warmth, multiple_lung_nodules,
      tenderness, back_mass, gradual_onset, buttock_mass, skin_mass, thigh_swelling, dull_pain, night_pain, fatigue]
    against: [fever, soft_mobile_lump]
  risks: {radiotherapy: 4}
  ask: [progressive, deep_soft_tissue_mass, weight_loss]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [joint_mri, chest_ct, biopsy], decisive: [biopsy]}
  picture:
    zh: 中老年人大腿等处深部肿块，数月内持续增大、直径超过5厘米，质硬、活动差，早期不痛，MRI见筋膜深面信号不均的软组织占位，血流丰富。
    en: An adult has a deep, firm, poorly mobile lump, most often in the thigh, that is painless at first and keeps growing beyond five centimetres. MRI shows a heterogeneous enhancing mass beneath the fascia.
  sources: [medquad-4-0000832-1]
slipped_capital_femoral_epiphysis:
  name: {zh: 股骨头骨骺滑脱, en: Slipped capital femoral epiphysis}
  zh: [股骨(上端|近端)骨骺滑脱]
  en: [slipped upper femoral epiphysis, SCFE, SUFE]
  icd10: M93.0
  specialties: [orthopaedics, paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [10, 16], ages: [7, 19], male: 1.7}
  course: [days, weeks, months]
  findings:
    always: [slipped_epiphysis]
    usual: [limp, hip_rotation_limited, hip_pain]
    often: [knee_pain, thigh_pain, groin_pain, leg_external_rotation, walking_worse, hip_restriction]
    sometimes: [dull_pain, gradual_onset, limb_shortening, exertion_worse, cannot_bear_weight, minor_trauma,
      progressive, trendelenburg_sign, rest_better]
    against: [fever, knee_swelling]
  risks: {obesity: 8, hypothyroidism: 4}
  ask: [hip_rotation_limited, leg_external_rotation, fever]
  workup: {first_line: [limb_xray], advanced: [joint_mri, thyroid_function], decisive: [limb_xray]}
  picture:
    zh: 肥胖的青春期少年数周来跛行，腹股沟、大腿或膝部隐痛，走路脚尖外撇，髋内旋受限，屈髋时大腿自动外旋，蛙位片见骨骺向后下移位。
    en: An overweight adolescent has limped for weeks with an ache in the groin, thigh or knee and walks with the foot turned out. The hip rolls outward as it is flexed.
golfers_elbow:
  name: {zh: 肱骨内上髁炎, en: Medial epicondylitis}
  zh: [高尔夫球肘]
  en: [golfer's elbow]
  icd10: M77.0
  specialties: [orthopaedics]
  urgency: self_care
  prior: {band: rare, peak_age: [35, 60]}
  course: [weeks, months]
  findings:
    always: [elbow_pain]
    usual: [medial_epicondyle_pain, elbow_tenderness]
    often: [overuse, movement_worse, exertion_worse, rest_better, gradual_onset]
    sometimes: [forearm_pain, weak_grip, dull_pain, episodic]
    rarely: [ulnar_numbness]
    against: [fever, elbow_swelling, lateral_epicondyle_pain]
  risks: {manual_work: 2}
  ask: [medial_epicondyle_pain, overuse, ulnar_numbness]
  workup: {advanced: [soft_tissue_ultrasound, limb_xray]}
  picture:
    zh: 反复屈腕、旋前用力者肘内侧酸痛，向前臂掌侧放散，提物握拳时加重，肱骨内上髁局限压痛，抗阻屈腕诱发疼痛。
    en: After repeated gripping, throwing or golf, the inner side of the elbow aches into the forearm. The bony point is tender and bending the wrist against resistance hurts.
dupuytren_contracture:
  name: {zh: 掌腱膜挛缩症, en: Dupuytren contracture}
  zh: [掌腱膜挛缩]
  en: [dupuytren, dupuytren's]
  icd10: M72.0
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [50, 80], male: 4}
  course: [months, years]
  findings:
    usual: [palmar_cord, finger_restriction, progressive, painless]
    often: [hand_mass, finger_deformity, gradual_onset]
    sometimes: [skin_thickening, palmar_nodule, clumsy_hands, symmetrical]
    rarely: [hand_tenderness]
    against: [finger_triggering, hand_numbness, fever]
  risks: {diabetes: 2, heavy_alcohol_use: 2, smoking: 1.5}
  ask: [palmar_cord, finger_triggering, diabetes]
  workup: {advanced: [soft_tissue_ultrasound]}
  picture:
    zh: 中老年男性手掌尺侧出现硬结和纵行条索，皮肤皱缩，数年间环指、小指逐渐屈曲，被动也难伸直，手掌难以平放桌面。
    en: Over years an older man develops a firm lump and cord in the palm that slowly draws the ring and little fingers down, so that the hand will hardly lie flat or go in a pocket.
meralgia_paraesthetica:
  name: {zh: 股外侧皮神经炎, en: Meralgia paraesthetica}
  zh: [感觉异常性股痛, 股外侧皮神经卡压(综合征|)]
  en: [meralgia]
  icd10: G57.1
  specialties: [orthopaedics, neurology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 65]}
  course: [weeks, months, years]
  findings:
    always: [numbness]
    usual: [lateral_thigh_numbness]
    often: [burning, thigh_pain, standing_worse, walking_worse]
    sometimes: [skin_allodynia, sharp_pain, weight_gain, tinel_sign, episodic, rest_better]
    against: [leg_weakness, low_back_pain, straight_leg_raise, hyporeflexia, blister]
  risks: {obesity: 4, pregnant: 3, diabetes: 2}
  ask: [lateral_thigh_numbness, low_back_pain, leg_weakness]
  workup: {first_line: [neurological_examination], advanced: [emg, glucose]}
  picture:
    zh: 肥胖、妊娠或腰带过紧者一侧大腿前外侧巴掌大一片麻木、烧灼或蚁走感，久站行走时加重，坐下减轻，肌力和膝反射正常。
    en: An overweight or pregnant adult, or one with a tight belt, has a patch of burning, tingling and numbness on the outer thigh, worse on standing, with normal strength and reflexes.
  sources: [medquad-6-0000046-1]
piriformis_syndrome:
  name: {zh: 梨状肌综合征, en: Piriformis syndrome}
  zh: [梨状肌损伤]
  en: [deep gluteal syndrome]
  icd10: G57.0
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [28, 60], male: 0.6}
  course: [weeks, months]
  findings:
    always: [buttock_pain]
    usual: [piriformis_tenderness, sciatica]
    often: [sitting_worse, leg_numbness, buttock_tenderness, thigh_pain, walking_worse]
    sometimes: [straight_leg_raise, limp, buttock_injury, overuse, dull_pain, rest_better, hip_pain, caught_chill]
    against: [low_back_tenderness, nerve_root_compression, fever]
  risks: {sedentary_life: 2}
  ask: [piriformis_tenderness, low_back_pain, leg_weakness]
  workup: {first_line: [neurological_examination], advanced: [spine_mri, emg]}
  picture:
    zh: 一侧臀部深处疼痛，沿大腿后侧放射，久坐或髋内旋时加重，臀中部可触及条索状压痛，梨状肌紧张试验阳性，腰部活动自如。
    en: A deep ache in one buttock spreads down the back of the thigh, worse with long sitting or driving. Pressure in the middle of the buttock reproduces it and the back moves freely.
  sources: [medquad-6-0000233-1]
morton_neuroma:
  name: {zh: 跖间神经瘤, en: Morton neuroma}
  zh: [莫顿(跖痛症|神经瘤), morton(神经瘤|跖痛)]
  en: [morton's neuroma, interdigital neuroma]
  icd10: G57.6
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [38, 65], male: 0.25}
  course: [weeks, months, years]
  findings:
    always: [foot_pain]
    usual: [forefoot_pebble, walking_worse]
    often: [toe_numbness, burning, foot_tenderness, rest_better, toe_pain]
    sometimes: [sharp_pain, electric_pain, episodic, standing_worse, foot_burning, overuse]
    against: [foot_swelling, heel_pain, fever, glove_stocking_numbness]
  ask: [forefoot_pebble, toe_numbness, foot_swelling]
  workup: {advanced: [soft_tissue_ultrasound, limb_xray], decisive: [soft_tissue_ultrasound]}
  picture:
    zh: 中年女性穿窄鞋行走时前足第三、四跖骨头间灼痛，如踩石子，放射到相邻两趾并发麻，脱鞋揉搓后缓解，横向挤压前足诱发。
    en: A middle-aged woman feels as if she is walking on a pebble, with burning in the ball of the foot that shoots into the third and fourth toes in tight shoes and eases when they come off.
fracture_nonunion:
  name: {zh: 骨折不愈合, en: Fracture non-union}
  zh: [骨不连(接|), 骨折(不连接|延迟愈合)]
  en: [nonunion, non union, pseudarthrosis]
  icd10: M84.1
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [25, 70], male: 2, requires: [old_limb_injury, fracture, injury]}
  course: [months, years]
  findings:
    always: [persistent_fracture_line]
    usual: [pain, tenderness]
    often: [walking_worse, restriction, fracture, movement_worse, leg_pain]
    sometimes: [bony_crepitus, deformity, swelling, limp, limb_shortening, arm_pain, axial_percussion_pain,
      muscle_wasting, cannot_bear_weight, dull_pain, skin_scarring]
    against: [fever]
  risks: {old_limb_injury: 10, smoking: 2, diabetes: 1.5}
  ask: [persistent_fracture_line, sinus_tract, smoking]
  workup: {first_line: [limb_xray, esr, crp], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 骨折固定半年以上，负重或活动时原处仍痛，局部压痛或有反常活动，X线见骨折线清晰、断端硬化、髓腔封闭，内固定可松动断裂。
    en: More than six months after a broken bone was fixed, the site still hurts on loading and may move. Films show a persistent gap with dense rounded ends or a broken plate.
prosthetic_loosening:
  name: {zh: 人工关节假体松动, en: Loosening of a joint prosthesis}
  zh: [假体(无菌性|)松动]
  en: [aseptic loosening]
  icd10: T84.0
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [60, 88], requires: [joint_prosthesis]}
  course: [months, years]
  findings:
    usual: [joint_pain, prosthetic_lucency, walking_worse]
    often: [hip_pain, knee_pain, start_up_pain, limp, progressive, joint_restriction, rest_better]
    sometimes: [thigh_pain, groin_pain, limb_shortening, joint_clicking, knee_giving_way, axial_percussion_pain,
      joint_tenderness, skin_scarring]
    against: [fever, sinus_tract, very_high_crp]
  risks: {joint_prosthesis: 10}
  ask: [start_up_pain, fever, sinus_tract]
  workup: {first_line: [limb_xray, esr, crp], advanced: [joint_aspiration, bone_ct], decisive: [limb_xray]}
  picture:
    zh: 髋或膝关节置换多年后再度疼痛，起步和负重时明显，休息减轻，跛行渐重，X线见假体周围透亮线增宽、假体下沉，炎症指标正常。
    en: Years after a successful hip or knee replacement, pain returns in the groin, thigh or knee on starting to walk and steadily worsens. Films show a lucent line around the implant.
fibrous_dysplasia:
  name: {zh: 骨纤维异常增殖症, en: Fibrous dysplasia of bone}
  zh: [(骨|)纤维(性|)结构不良]
  en: [fibrous dysplasia]
  icd10: M85.0
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: very_rare, peak_age: [8, 30]}
  course: [months, years]
  findings:
    usual: [ground_glass_bone]
    often: [bone_pain, deformity, pathological_fracture, dull_pain]
    sometimes: [hip_pain, thigh_pain, limp, limb_shortening, bone_mass, face_swelling, painless, raised_alp,
      skin_hyperpigmentation, central_bone_lucency, progressive]
    against: [fever, periosteal_reaction]
  ask: [bone_pain, deformity, night_pain]
  workup: {first_line: [limb_xray], advanced: [bone_ct, biopsy], decisive: [biopsy]}
  picture:
    zh: 青少年股骨近端、胫骨或颌面骨轻度疼痛、膨隆变形，或轻伤即骨折，X线见髓腔膨胀呈磨砂玻璃样，皮质变薄，可伴咖啡斑。
    en: An adolescent has a mild ache, bowing or a fracture after little force in the upper femur, or slow facial asymmetry. Films show expanded bone with a hazy ground-glass interior.
  sources: [medquad-2-0002374-2]
paget_disease_of_bone:
  name: {zh: 畸形性骨炎, en: Paget disease of bone}
  zh: [变形性骨炎, 骨(paget|佩吉特)病]
  en: [paget's disease of bone, osteitis deformans]
  icd10: M88.9
  specialties: [orthopaedics, endocrinology]
  urgency: routine
  prior: {band: very_rare, peak_age: [60, 88], ages: [35, 120], male: 1.4}
  course: [months, years]
  findings:
    usual: [raised_alp, enlarged_bones]
    often: [bone_pain, dull_pain, constant]
    sometimes: [hip_pain, back_pain, leg_pain, leg_deformity, hearing_loss, headache, warmth, night_pain,
      pathological_fracture, kyphosis, limp, multiple_bone_lesions]
    against: [fever, weight_loss, raised_ggt]
  ask: [enlarged_bones, hearing_loss, weight_loss]
  workup: {first_line: [liver_function, calcium_phosphate, limb_xray], advanced: [bone_scan], decisive: [limb_xray]}
  picture:
    zh: 老人骨盆、腰或小腿持续深部钝痛，胫骨增粗前弓、局部温热，头围增大，听力下降，碱性磷酸酶单独明显升高而血钙正常。
    en: An older adult has a constant deep ache in the pelvis or a warm, bowed shin, a head that has outgrown its hats and failing hearing, with an isolated high alkaline phosphatase.
  sources: [medquad-7-0000051-2]
clubfoot:
  name: {zh: 先天性马蹄内翻足, en: Congenital clubfoot}
  zh: [马蹄内翻足]
  en: [clubfoot, club foot, talipes]
  icd10: Q66.0
  specialties: [orthopaedics, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [0, 2], male: 2}
  course: [days, weeks, months, years]
  findings:
    always: [foot_deformity]
    usual: [inturned_foot, since_childhood]
    often: [ankle_restriction, painless]
    sometimes: [leg_wasting, limp, symmetrical, foot_restriction, horny_core]
    against: [fever, injury]
  ask: [inturned_foot, since_childhood, infant_hip_signs]
  workup: {advanced: [limb_xray]}
  picture:
    zh: 出生即见一足或双足下垂、内翻、前足内收，足心朝内，跟腱紧，手法难以扳正，小腿偏细，学步后以足外缘着地。
    en: From birth one or both feet point down and turn inwards with the sole facing the other leg. The foot is stiff to correct, the heel cord tight and the calf thin.
